#include "engine/items.h"
#include "engine/meals.h"
#include "engine/places.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

// A mark is this near to its crate either way, because a long push is only a chore.
enum { MARK_RANGE = 3, MARK_TRIALS = 16 };

// The way that each body came onto its cell. Its heading will not do: a twin's meal may flip it.
typedef struct {
    int32_t cells[MAX_SNAKES], headings[MAX_SNAKES];
} Pushes;

static int state_words(const Rules *rules) {
    (void)rules;
    return WORDS_IN(Pushes);
}

static Cell mark_for(const Game *game, Cell crate, uint64_t key) {
    Point at = board_point(&game->board, crate);
    at.x += (int)random_below(key, 0, 2 * MARK_RANGE + 1) - MARK_RANGE;
    at.y += (int)random_below(key, 1, 2 * MARK_RANGE + 1) - MARK_RANGE;
    return board_cell(&game->board, at);
}

// In one clearing, a head can get behind the crate all the way to the mark.
static bool suits_crate(const Game *game, Cell crate, uint64_t key) {
    const Board *board = &game->board;
    Cell mark = mark_for(game, crate, key);
    return mark != CELL_NONE && mark != crate && tile_is_free(board->tiles[crate]) &&
           tile_is_free(board->tiles[mark]) &&
           is_clearing(game, board_point(board, crate), board_point(board, mark)) &&
           !game_threat(game, crate).ticks_left && !game_threat(game, mark).ticks_left;
}

// Where the task before left the meal, if that will do. `key` ends as the one for mark_for().
static Cell place_crate(const Game *game, const Meal *meal, uint64_t *key) {
    for (int i = 0; meal->has_place && i < MARK_TRIALS; i++, *key += 2)
        if (suits_crate(game, meal->place, *key))
            return meal->place;
    return place_by_trial(game, *key, key, suits_crate);
}

static bool pack_food(Game *game, int meal, uint32_t n) {
    uint64_t key = random_key(game->seed, STREAM_CRATES, n);
    Cell crate = place_crate(game, &game->meals[meal], &key);
    if (crate == CELL_NONE)
        return false;
    items_add(game, PIECE_CRATE, crate, meal);
    items_add(game, PIECE_MARK, mark_for(game, crate, key), meal);
    return true;
}

static void note_push(Game *game, Snake *snake, const Move *move) {
    Pushes *pushes = twist_state(game, TWIST_CRATES);
    pushes->cells[snake->index] = move->to;
    pushes->headings[snake->index] = (int32_t)move->heading;
}

static Cell pushed_to(const Game *game, Cell crate) {
    const Pushes *pushes = twist_state(game, TWIST_CRATES);
    int body = 0;
    while (!game->snakes[body].alive || pushes->cells[body] != crate)
        body++;
    return board_next(&game->board, crate, (Direction)pushes->headings[body]);
}

// Any mark will do, so the crate's own passes to the meal that this one was for.
static void deliver(Game *game, int meal, Cell mark) {
    Item *own = items_find(game, PIECE_MARK, meal);
    Item *used = items_find(game, PIECE_MARK, game_item_at(game, mark)->meal);
    own->meal = used->meal;
    used->meal = meal;
    meal_advance(game, meal, mark);
}

static void push(Game *game, Snake *snake, const Item *crate) {
    if (crate->kind != PIECE_CRATE)
        return;
    Cell to = pushed_to(game, crate->cell);
    Incident incident = {PIECE_CRATE, to, snake->index, INCIDENT_MOVED};
    const Tile *tile = to >= 0 ? &game->board.tiles[to] : NULL;
    if (tile && tile->item == PIECE_MARK && !tile->snake) {
        deliver(game, crate->meal, to);
        incident = (Incident){PIECE_MARK, to, snake->index, INCIDENT_WORKED};
    } else if (tile && tile_is_free(*tile) && suits_food(game, to)) {
        Item *moved = items_add(game, PIECE_CRATE, to, crate->meal);
        moved->from = crate->cell;
        moved->slid_on = game->tick;
    } else {
        meal_redo(game, crate->meal);
        incident = (Incident){PIECE_CRATE, crate->cell, snake->index, INCIDENT_BROKE};
    }
    game_announce(game, incident);
}

// A crate can break and be replaced without any food being eaten.
static Effort effort(const Rules *rules) {
    return (Effort){.tick = 400 + 20 * rules->foods, .food = TRIAL_EFFORT};
}

static void report(const Game *game, Report *out) {
    report_piece(out, "crates", game, PIECE_CRATE);
    report_piece(out, "marks", game, PIECE_MARK);
}

const Twist twist_crates = {
    .label = N_("crates"),
    .help = N_("Push the crate onto the mark to make food. One that cannot move breaks."),
    .state_words = state_words,
    .effort = effort,
    .move = note_push,
    .ate = push,
    .set_task = pack_food,
    .report = report,
};
