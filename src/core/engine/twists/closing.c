#include "engine/items.h"
#include "engine/meals.h"
#include "engine/reach.h"
#include "engine/twists/twist.h"

enum { WARNING_TICKS = 32, LEAST_SIDE = 6 };

// A ring is the cells at one distance from the border.
typedef struct {
    int32_t ring;      // the next to close
    int32_t last_ring; // which never does
    int32_t closes_at; // a tick
} Closing;

static int ring_of(const Board *board, Cell cell) {
    Point at = board_point(board, cell);
    return MIN(MIN(at.x, board->width - 1 - at.x), MIN(at.y, board->height - 1 - at.y));
}

// Time enough to cross the board and back.
static int ticks_between_rings(const Board *board) {
    return MAX(2 * WARNING_TICKS, 2 * (board->width + board->height));
}

static int state_words(const Rules *rules) {
    (void)rules;
    return WORDS_IN(Closing);
}

// The round ends when the ring is due that would leave too little, so that it never comes to
// who can curl up smallest.
static void set_timetable(Game *game) {
    const Board *board = &game->board;
    Closing *closing = twist_state(game, TWIST_CLOSING);
    closing->ring = MAX_SIDE;
    for (Cell cell = 0; cell < board->cell_count; cell++)
        if (!pieces[board->tiles[cell].ground].lasts)
            closing->ring = MIN(closing->ring, ring_of(board, cell));
    closing->last_ring = MAX(closing->ring, (MIN(board->width, board->height) - LEAST_SIDE) / 2);
    closing->closes_at = 3 * ticks_between_rings(board);
    int end =
        closing->closes_at + (closing->last_ring - closing->ring) * ticks_between_rings(board);
    game->last_tick = MIN(game->last_tick, (uint32_t)end);
}

// A meal comes again elsewhere if the wall takes any piece of it, or the room that it needs.
static void clear_items(Game *game, int ring, const bool *reached) {
    for (int i = 0; i < game->item_count;) {
        Item item = game->items[i];
        bool needs_room = pieces[item.kind].needs_room || game->board.tiles[item.cell].sides;
        if (ring_of(&game->board, item.cell) > ring + needs_room && reached[item.cell]) {
            i++;
        } else if (item.stays || pieces[item.kind].appeal == APPEAL_SHUNNED) {
            items_take(game, item.cell);
        } else {
            meal_redo(game, item.meal);
            i = 0;
        }
    }
}

static void seal(Board *board, Cell cell) {
    if (!pieces[board->tiles[cell].ground].lasts)
        board_set_ground(board, cell, PIECE_RING);
}

static void close_ring(Game *game) {
    Board *board = &game->board;
    Closing *closing = twist_state(game, TWIST_CLOSING);
    if ((int)game->tick != closing->closes_at || closing->ring == closing->last_ring)
        return;
    for (Cell cell = 0; cell < board->cell_count; cell++)
        if (ring_of(board, cell) == closing->ring)
            seal(board, cell);
    // On a level the ring may cut off floor, where food would be out of reach.
    const bool *reached = reach_of_heads(game);
    clear_items(game, closing->ring, reached);
    for (Cell cell = 0; cell < board->cell_count; cell++)
        if (!reached[cell])
            seal(board, cell);
    game_announce(
        game, (Incident){PIECE_RING, closing->ring * (board->width + 1), NO_SNAKE, INCIDENT_CAME});
    closing->ring++;
    closing->closes_at += ticks_between_rings(board);
}

static Threat threat(const Game *game, Cell cell) {
    const Closing *closing = twist_state(game, TWIST_CLOSING);
    int ticks_left = closing->closes_at - (int)game->tick;
    if (ticks_left > WARNING_TICKS || closing->ring == closing->last_ring ||
        ring_of(&game->board, cell) != closing->ring ||
        pieces[game->board.tiles[cell].ground].lasts)
        return (Threat){0};
    // It closes once that tick's moves are made, so the first head that it stops is on the next.
    return (Threat){PIECE_RING, ticks_left + 1, WARNING_TICKS + 1};
}

static Effort effort(const Rules *rules) {
    return (Effort){.tick = 20 * MIN(rules->width, rules->height)};
}

static void report(const Game *game, Report *out) {
    const Closing *closing = twist_state(game, TWIST_CLOSING);
    out->open_object(out, "closing");
    if (closing->ring == closing->last_ring) {
        out->word(out, "ring", NULL);
        out->word(out, "ticks_left", NULL);
    } else {
        out->number(out, "ring", closing->ring);
        out->number(out, "ticks_left", closing->closes_at - (int)game->tick);
    }
    out->number(out, "last_tick", (int)game->last_tick);
    out->close(out);
}

const Twist twist_closing = {
    .label = N_("closing"),
    .help = N_("The walls close in, one marked ring at a time. Versus only."),
    .traits = TRAIT_VERSUS_ONLY | TRAIT_THREATENS,
    .state_words = state_words,
    .effort = effort,
    .start = set_timetable,
    .settle = close_ring,
    .threat = threat,
    .report = report,
};
