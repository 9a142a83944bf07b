// A mine is ground until it is lit, and then an item, PIECE_FUSE, that counts its ticks.
#include "engine/items.h"
#include "engine/places.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

enum { FOODS_PER_MINE = 2, SPARE_TICKS = 10, AREA_CELLS = 9 };

// The i-th of the nine cells around one, or CELL_NONE. A mine is never on an edge.
static Cell area_cell(const Board *board, Cell centre, int i) {
    Point at = board_point(board, centre);
    return board_cell(board, (Point){at.x + i % 3 - 1, at.y + i / 3 - 1});
}

static bool is_about_to_blow(const Item *item) {
    return item->kind == PIECE_FUSE && item->ticks_left == 1;
}

static void judge_blasts(const Game *game, const Snake *snake, Move moves[]) {
    Move *move = &moves[snake->index];
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        for (int i = 0; is_about_to_blow(item) && move->cause == CAUSE_NONE && i < AREA_CELLS;
             i++) {
            Cell cell = area_cell(&game->board, item->cell, i);
            if (move->to == cell || move_leaves_body_on(move, game, snake, cell, DIR_NONE))
                move_set_death(move, CAUSE_BLAST, PIECE_FUSE);
        }
    }
}

// Before the moves, because nothing settles after a solo death.
static void blow_up(Game *game, Snake *snake, const Move *move) {
    (void)snake, (void)move;
    for (int i = game->item_count - 1; i >= 0; i--) {
        if (!is_about_to_blow(&game->items[i]))
            continue;
        Cell cell = items_take(game, game->items[i].cell).cell;
        game_announce(game, (Incident){PIECE_FUSE, cell, NO_SNAKE, INCIDENT_BROKE});
    }
}

// Long enough for any snake that is beside the mine to pull its tail clear.
static int fuse_ticks(const Game *game) {
    int longest = 0;
    for (const Snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++)
        if (snake->alive)
            longest = MAX(longest, snake->length + snake->growing);
    return longest + SPARE_TICKS;
}

static void light_mines(Game *game, const Snake *body) {
    for (int i = 0; i < AREA_CELLS; i++) {
        Cell cell = area_cell(&game->board, snake_cell(body, 0), i);
        if (cell == CELL_NONE || game->board.tiles[cell].ground != PIECE_MINE)
            continue;
        board_set_ground(&game->board, cell, PIECE_NONE);
        Item *fuse = items_add(game, PIECE_FUSE, cell, 0);
        fuse->stays = true;
        fuse->ticks_left = fuse->ticks_given = fuse_ticks(game);
        game_announce(game, (Incident){PIECE_FUSE, cell, body->owner, INCIDENT_CAME});
    }
}

static void add_mines(Game *game) {
    for (int i = milestones_reached(game, FOODS_PER_MINE); i > 0; i--) {
        uint32_t n = (uint32_t)(game->eaten / FOODS_PER_MINE - i);
        Cell cell = place_for_obstacle(game, random_key(game->seed, STREAM_MINES, n));
        if (cell == CELL_NONE)
            continue;
        board_set_ground(&game->board, cell, PIECE_MINE);
        game_announce(game, (Incident){PIECE_MINE, cell, NO_SNAKE, INCIDENT_CAME});
    }
}

static void tend_mines(Game *game) {
    for (Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->kind == PIECE_FUSE)
            item->ticks_left--;
    for (const Snake *body = game->snakes; body < game->snakes + game->body_count; body++)
        if (body->alive)
            light_mines(game, body);
    add_mines(game);
}

static Threat threat(const Game *game, Cell cell) {
    Threat soonest = {0};
    Point at = board_point(&game->board, cell);
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind != PIECE_FUSE || (soonest.piece && soonest.ticks_left <= item->ticks_left))
            continue;
        Point mine = board_point(&game->board, item->cell);
        if (abs(mine.x - at.x) <= 1 && abs(mine.y - at.y) <= 1)
            soonest = (Threat){PIECE_FUSE, item->ticks_left, item->ticks_given};
    }
    return soonest;
}

// Each fuse is looked at on every tick, for about as many ticks as the snake is long.
static Effort effort(const Rules *rules) {
    return (Effort){.tick = 80 + 10 * rules->foods * rules->snakes,
                    .food = TRIAL_EFFORT + effort_for_each_segment(rules, 4)};
}

static void report(const Game *game, Report *out) {
    report_piece(out, "mines", game, PIECE_MINE);
    out->open_list(out, "fuses");
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind != PIECE_FUSE)
            continue;
        out->open_object(out, NULL);
        report_cell(out, "at", game, item->cell);
        out->number(out, "ticks_left", item->ticks_left);
        out->close(out);
    }
    out->close(out);
}

const Twist twist_mines = {
    .label = N_("mines"),
    .help = N_("Pass beside a mine and it lights. Get your whole body clear before it blows."),
    .traits = TRAIT_THREATENS,
    .effort = effort,
    .judge = judge_blasts,
    .move = blow_up,
    .settle = tend_mines,
    .threat = threat,
    .report = report,
};
