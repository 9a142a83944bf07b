#include "moves.h"

#include "veteran.h"

#include "app/shell/state.h"
#include "engine/hash.h"
#include "players/player.h"
#include <limits.h>

enum { LONGEST_GAME = 300, GLIMPSE = 3 }; // ticks

typedef enum { SEND, WAIT, CRASH, WIN } ErrandKind;

typedef struct {
    ErrandKind kind;
    Input input;
} Errand;

typedef struct {
    Moves *moves;
    uint64_t screen;
    Errand best;
    Attempt *made; // of the best
    int cost, equals;
} Choice;

// Moves with one name count as one, as the rows of a table do.
static void offer(Choice *choice, const char *name, int variant, Errand move) {
    uint64_t hash = (hash_text(name) + (uint64_t)variant * 7919 + choice->screen * 104729);
    Attempt *made = &choice->moves->made[hash % MOVE_SLOTS];
    int cost = made->times ? made->times + choice->moves->distances[made->leads_to] : 0;
    if (cost < choice->cost)
        choice->equals = 0;
    else if (cost > choice->cost)
        return;
    if (roll(&choice->moves->seed, ++choice->equals) == 0) {
        choice->best = move;
        choice->made = made;
        choice->cost = cost;
    }
}

static void offer_key(Choice *choice, Key key) {
    offer(choice, "key", key, (Errand){SEND, {.kind = INPUT_KEY, .key = key}});
}

static void offer_item(Choice *choice, const View *view, int index) {
    const ViewItem *item = &view->items[index];
    Input input = {.kind = INPUT_CHOOSE, .index = index};
    if (item->kind == ITEM_FIELD)
        input = (Input){.kind = INPUT_TEXT, .index = index, .text = LONG_NAME};
    // Of a long run of like items, a few stand for all.
    bool is_one_of_many =
        item->kind == ITEM_ROW || item->kind == ITEM_DAY ||
        (view->item_count > 14 && (item->picture.view || view->layout == LAYOUT_MAP));
    bool is_last = index == view->item_count - 1;
    const char *name = is_one_of_many && !is_last ? "many" : item->label;
    offer(choice, name, is_one_of_many ? 4 * (int)item->kind + index % 3 : 0,
          (Errand){SEND, input});
    input.step = STEP_ACTION;
    if (item->action)
        offer(choice, item->action, 1, (Errand){SEND, input});
}

static void offer_all(Choice *choice, const View *view) {
    for (int i = 0; i < view->item_count; i++)
        if (view->items[i].focusable)
            offer_item(choice, view, i);
    for (int i = 0; i < view->hint_count; i++)
        if (view->hints[i].key)
            offer_key(choice, view->hints[i].key);
    for (int i = 0; view->easel && i < view->easel->button_count; i++)
        offer(choice, view->easel->buttons[i].label, 2,
              (Errand){SEND, {.kind = INPUT_CHOOSE, .index = i}});
    offer_key(choice, PRESS_ESCAPE);
    if (view->easel)
        offer(choice, "controller", 0, (Errand){SEND, {.kind = INPUT_PAD, .key = 'p'}});
    if (view->typing || view->layout == LAYOUT_BOARD)
        offer_key(choice, PRESS_ENTER);
    if (view->layout != LAYOUT_BOARD || view->easel)
        return;
    for (const char *key = "mq"; *key; key++)
        offer_key(choice, *key);
    for (ErrandKind kind = WAIT; kind <= WIN; kind++)
        offer(choice, "play", (int)kind, (Errand){.kind = kind});
}

// The better computer players would take most of the walk's time.
static bool has_a_thinker(const BoardView *board) {
    bool any = board->plan_length > 1;
    for (int i = 0; i < board->game->snake_count; i++)
        any |= board->seats[i] > SEAT_EASY;
    return any;
}

// Steers as a rival would, or else only upward, until another screen opens.
static void play_on(Rig *rig, bool is_skilled) {
    uint32_t page = view(rig)->page;
    Player *player = is_skilled && game(rig)->board.cell_count <= 600
                         ? player_create(SEAT_EASY, game(rig), 0)
                         : NULL;
    for (int i = 0; i < LONGEST_GAME && !app_is_done(rig->app); i++) {
        const View *shown = view(rig);
        if (shown->page != page || shown->board.timeline >= 0 ||
            shown->board.game->status != STATUS_PLAYING ||
            (i >= GLIMPSE && has_a_thinker(&shown->board)))
            break;
        int tick_ms = shown->board.game->tick_ms;
        press(rig, PRESS_UP + (Key)(player ? player_choose(player, shown->board.game) : DIR_UP));
        pass(rig, tick_ms);
    }
    player_destroy(player);
}

// Addresses differ from run to run, and the order in which screens are met does not.
static uint64_t number_of(Moves *moves, const Screen *screen) {
    size_t i = 0;
    while (moves->screens[i] && moves->screens[i] != screen)
        assert_true(++i < MOST_SCREENS);
    moves->screens[i] = screen;
    return i;
}

void moves_make_next(Moves *moves, Rig *rig) {
    Choice choice = {.moves = moves,
                     .made = moves->made,
                     .cost = INT_MAX,
                     .screen = number_of(moves, top_page(rig->app)->screen)};
    offer_all(&choice, view(rig));
    choice.made->times++;
    moves->distances[choice.screen] = choice.cost;
    if (choice.best.kind == SEND)
        send(rig, choice.best.input);
    else if (choice.best.kind != WAIT)
        play_on(rig, choice.best.kind == WIN);
    // A result is deaf at first.
    if (!app_is_done(rig->app))
        pass(rig, choice.best.kind == WAIT || view(rig)->layout == LAYOUT_RESULT ? 600 : 20);
    choice.made->leads_to = (uint8_t)number_of(moves, top_page(rig->app)->screen);
}
