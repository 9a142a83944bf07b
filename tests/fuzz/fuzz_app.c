// The app under random input, time and replies. After each step its view must keep
// the contract of app/view.h.
#include "odd_host.h"

#include "base/memory.h"

#include <stdlib.h>

static void check_items(const View *view) {
    for (int i = 0; i < view->item_count; i++) {
        const ViewItem *item = &view->items[i];
        require_clean(item->label);
        require_clean(item->value);
        require_clean(item->help);
        REQUIRE(item->cell_count >= 0 && item->cell_count <= MAX_COLUMNS);
        for (int j = 0; j < item->cell_count; j++)
            require_clean(item->cells[j]);
    }
    REQUIRE(view->focus >= -1 && view->focus < view->item_count);
    REQUIRE(view->focus < 0 || view->items[view->focus].focusable);
    REQUIRE(view->layout != LAYOUT_BOARD || view->item_count == 0);
    for (int i = 0; i < view->chart_length; i++)
        REQUIRE(view->chart[i] >= 0);
}

static void check_board(const BoardView *board) {
    int cells = board->game->board.cell_count;
    REQUIRE(board->progress >= 0 && board->progress <= 1 && board->timeline <= 1);
    REQUIRE(board->countdown >= 0 && board->countdown <= 3);
    REQUIRE(board->followed >= 0 && board->followed < MAX(board->game->snake_count, 1));
    REQUIRE(board->cursor >= CELL_NONE && board->cursor < cells);
    REQUIRE(!board->ghost || board->ghost->board.cell_count == cells);
    for (int i = 0; i < board->game->snake_count; i++) {
        REQUIRE(board->gaze[i] < DIR_NONE);
        require_clean(board->names[i]);
    }
    for (int i = 0; i < board->plan_length; i++)
        REQUIRE(board->plan[i] >= 0 && board->plan[i] < cells);
    REQUIRE(board->happening_count <= MAX_HAPPENINGS);
    for (int i = 0; i < board->happening_count; i++) {
        const Happening *happening = &board->happenings[i];
        REQUIRE(happening->cell >= 0 && happening->cell < cells);
        REQUIRE(happening->snake == NO_SNAKE ||
                (happening->snake >= 0 && happening->snake < board->game->snake_count));
        REQUIRE(i == 0 || happening->serial > happening[-1].serial);
    }
}

static void check_view(const View *view) {
    const char *texts[] = {view->title, view->subtitle, view->score_line, view->status,
                           view->notice};
    for (int i = 0; i < COUNT_OF(texts); i++)
        require_clean(texts[i]);
    REQUIRE(view->look && view->volume >= 0 && view->volume <= 100);
    REQUIRE(view->stat_count <= MAX_STATS && view->hint_count <= MAX_HINTS);
    for (int i = 0; i < view->stat_count; i++) {
        require_clean(view->stats[i].label);
        require_clean(view->stats[i].value);
    }
    for (int i = 0; i < view->hint_count; i++) {
        require_clean(view->hints[i].key_name);
        require_clean(view->hints[i].label);
    }
    check_items(view);
    REQUIRE(view->layout != LAYOUT_BOARD || view->board.game);
    if (view->board.game)
        check_board(&view->board);
}

static Key choose_key(Choices *choices) {
    int n = choose(choices, 256);
    if (n < 128)
        return n;
    return n == 255 ? 0x10000 + choose(choices, 256) : PRESS_UP + n % (PRESS_END - PRESS_UP + 1);
}

static void give_input(App *app, InputKind kind, Choices *choices, Time now) {
    Input input = {.kind = kind};
    char *text = NULL;
    if (kind == INPUT_KEY || kind == INPUT_PAD)
        input.key = choose_key(choices);
    if (kind == INPUT_SWIPE)
        input.key = PRESS_UP + choose(choices, 4);
    if (kind >= INPUT_PAD && kind <= INPUT_TEXT && kind != INPUT_SWIPE)
        input.index = choose(choices, 32) - 1;
    if (kind == INPUT_CHOOSE)
        input.step = (choose(choices, 3) + 1) % 3 - 1;
    if (kind == INPUT_SWIPE || kind == INPUT_SEEK)
        input.step = choose(choices, 2);
    if (kind == INPUT_SEEK)
        input.part = (float)choose(choices, 256) / 255;
    if (kind == INPUT_TEXT || kind == INPUT_PASTE)
        input.text = text = choose_text(choices, (size_t)choose(choices, 256));
    if (kind == INPUT_ZOOM)
        input.zoom = (float)choose(choices, 256) / 16;
    if (kind == INPUT_PRESS || kind == INPUT_DRAG) {
        input.at.x = choose(choices, 48) - 1;
        input.at.y = choose(choices, 32) - 1;
        input.erase = choose(choices, 4) == 1;
    }
    app_input(app, &input, now);
    free(text);
}

// Clicks one of the items or hints on the screen.
static void take_offer(App *app, Choices *choices, Time now) {
    const View *view = app_view(app, now);
    int pick = choose(choices, 256), index = pick % MAX(view->item_count + view->hint_count, 1);
    Input input = {.kind = INPUT_CHOOSE, .index = index};
    if (index >= view->item_count)
        input = (Input){.kind = INPUT_KEY, .key = view->hints[index - view->item_count].key};
    else if (view->items[index].kind == ITEM_CHOICE)
        input.step = pick < 128 ? 1 : -1;
    app_input(app, &input, now);
}

// Most steps are keys, offers and ticks, because they lead furthest.
static Time take_step(App *app, Choices *choices, Time now) {
    enum { KEYS = 20, OFFERS = 28, WAIT = 52, STALL, NEW_DAY, TICKS, STEP_COUNT = 64 };
    int step = choose(choices, STEP_COUNT);
    if (step < OFFERS)
        give_input(app, step < KEYS ? (InputKind)(step % INPUT_TERMINATE) : INPUT_KEY, choices,
                   now);
    else if (step < WAIT)
        take_offer(app, choices, now);
    else if (step < NEW_DAY)
        now += MILLISECONDS(choose(choices, 256)) * (step == STALL ? 1000 : 4);
    else if (step == NEW_DAY)
        app_set_unix_time(app, choose(choices, 256) * DAY_SECONDS / 2);
    for (int i = TICKS; i <= step && app_next_wake(app) != TIME_NEVER; i++) {
        now = MAX(now, app_next_wake(app));
        app_advance(app, now);
    }
    app_advance(app, now);
    return now;
}

static App *choose_app(Choices *choices) {
    static AppOptions options;
    options = app_default_options();
    int flags = choose(choices, 256);
    options.in_browser = options.has_touch = flags & 1;
    options.records = flags & 2;
    options.server = flags & 4 ? "http://leaderboard.invalid" : "";
    options.settings.reduced_motion = flags & 0xe0; // mostly, as the title's game is slow
    options.entropy = (uint32_t)flags;
    if (flags & 8 && choose_rules(choices, &options.rules)) {
        options.opening = flags & 16 ? OPEN_EDITOR : OPEN_GAME;
        for (int i = 0; i < options.rules.snakes; i++)
            options.seats[i] = (Seat)choose(choices, SEAT_COUNT);
    }
    return app_create(&options, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Choices choices = {data, size};
    OddHost host = {0};
    App *app = choose_app(&choices);
    if (choose(&choices, 4) > 0)
        odd_host_remember(&host, &choices);
    Time now = 0;
    while (choices.size > 0 && !app_is_done(app)) {
        odd_host_serve(&host, app, &choices, now);
        if (!app_is_done(app))
            check_view(app_view(app, now));
        now = take_step(app, &choices, now);
    }
    give_input(app, INPUT_TERMINATE, &choices, now);
    REQUIRE(app_is_done(app));
    odd_host_serve(&host, app, &choices, now);
    odd_host_release(&host);
    app_destroy(app);
    return 0;
}
