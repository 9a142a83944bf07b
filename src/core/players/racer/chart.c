#include "players/racer/chart.h"

#include "players/appetite.h"

#include <string.h>

enum {
    // What a meal leaves of the body has crumbled once nobody has eaten for so long.
    CRUMBLING_TICKS = 120,
    // It keeps out of a blast by this many ticks, in case it grows meanwhile.
    BLAST_MARGIN = 2,
    // Under these, a meal does more to the board than add a segment.
    UPSETTING =
        TRAIT_JUMPS | TRAIT_SWAPS_ENDS | TRAIT_LEAVES_BODY | TRAIT_SWAPS_PLANES | TRAIT_FENCES_BODY,
};

void chart_init(Chart *chart, const Board *board) {
    size_t cells = (size_t)board->cell_count;
    *chart = (Chart){.opens = {allocate(cells, sizeof(int32_t)), allocate(cells, sizeof(int32_t))},
                     .spots = allocate(cells, sizeof(Spot))};
}

void chart_release(Chart *chart) {
    free(chart->opens[0]);
    free(chart->opens[1]);
    free(chart->spots);
}

static void shut_until(Chart *chart, Cell cell, int tick) {
    for (int axis = 0; axis < 2; axis++)
        chart->opens[axis][cell] = MAX(chart->opens[axis][cell], tick);
}

// `delay` is how many ticks later than usual each segment leaves.
static void mark_body(Chart *chart, const Snake *body, int delay) {
    const Tile *tiles = chart->game->board.tiles;
    for (int i = 0; i < body->length; i++) {
        Segment segment = snake_segment(body, i);
        int leaves = MAX(0, body->length - i + body->growing + delay);
        if (chart->game->board.stacks && segment.form != FORM_SOLID)
            continue;
        if (pieces[tiles[segment.cell].ground].crossable) {
            int32_t *opens = &chart->opens[snake_link(body, i)->axis][segment.cell];
            *opens = MAX(*opens, leaves);
        } else {
            shut_until(chart, segment.cell, leaves);
        }
    }
}

static void mark_bodies(Chart *chart, const Game *real) {
    const Game *game = chart->game;
    int elapsed = (int)(game->tick - real->tick);
    for (int i = 0; i < game->body_count; i++) {
        const Snake *other = &real->snakes[i];
        if (other->owner == chart->snake->index)
            mark_body(chart, &game->snakes[i], 0);
        else if (other->alive)
            mark_body(chart, other, could_eat(&real->board, other) - elapsed);
    }
}

// Ground that grew from a body goes on the tick after the segments on its `sides` have left.
static int withering_tick(const Chart *chart, Cell cell) {
    const Board *board = &chart->game->board;
    int last = 0;
    for (Direction side = 0; side < DIR_NONE; side++) {
        Cell beside = board_cell(board, board_step(board, board_point(board, cell), side));
        if (beside != CELL_NONE && (board->tiles[cell].sides & side_bit(side)))
            last = MAX(last, chart->opens[0][beside] ? chart->opens[0][beside] : chart->length);
    }
    return last + 1;
}

static int crumbling_tick(const Game *game) {
    return MAX(1, CRUMBLING_TICKS - (int)(game->tick - game->last_meal_tick)) + 1;
}

// The first tick on which ground that kills is gone.
static int clearing_tick(const Chart *chart, Cell cell) {
    Tile tile = chart->game->board.tiles[cell];
    if (pieces[tile.ground].lasts || pieces[tile.ground].reach)
        return NEVER;
    return tile.sides ? withering_tick(chart, cell) : crumbling_tick(chart->game);
}

static void mark_trip(Chart *chart, Cell centre, int reach) {
    const Board *board = &chart->game->board;
    Point at = board_point(board, centre);
    for (int y = MAX(0, at.y - reach); y <= MIN(board->height - 1, at.y + reach); y++) {
        for (int x = MAX(0, at.x - reach); x <= MIN(board->width - 1, at.x + reach); x++) {
            Spot *spot = &chart->spots[board_cell(board, (Point){x, y})];
            spot->trips = centre + 1;
            spot->trip_reach = (uint8_t)reach;
        }
    }
}

// Marks on the cell `at` what the piece on `cell` does. They differ when it is the twin that would
// meet the piece, and the twin's headings are the snake's reversed.
static void mark_tile(Chart *chart, Cell cell, Cell at) {
    const Game *game = chart->game;
    Tile tile = game->board.tiles[cell];
    const Piece *ground = &pieces[tile.ground], *item = &pieces[tile.item];
    Spot *spot = &chart->spots[at];
    uint8_t sides = at == cell ? tile.sides : headings_reversed(tile.sides);
    if (ground->no_turns || ground->barrier) {
        int ticks = game_ground_ticks(game, cell);
        spot->ground_until = ticks ? chart->opens[0][cell] + ticks : NEVER;
        spot->ground_bars |= ground->barrier ? headings_reversed(sides) : 0;
        spot->steers = ground->steers ? sides : 0;
        spot->locks = ground->no_turns;
    }
    if (ground->reach)
        mark_trip(chart, at, ground->reach);
    // A twin glides over a level's walls.
    if (ground->lasts ? at == cell : ground->kills != CAUSE_NONE)
        shut_until(chart, at, clearing_tick(chart, cell));
    if (item->kills) {
        int ticks = game_item_at(game, cell)->ticks_left;
        shut_until(chart, at, ticks ? ticks + 1 : NEVER);
    }
    spot->item_bars |= item->barrier ? headings_reversed(sides) : 0;
    spot->feeds |= tile.item == PIECE_FOOD;
    spot->upsets |= item->target || (tile.item == PIECE_FOOD && (game->traits & UPSETTING));
    spot->is_shunned |= ground->appeal == APPEAL_SHUNNED || item->appeal == APPEAL_SHUNNED;
}

static void mark_threat(Chart *chart, Threat threat, Cell at) {
    Spot *spot = &chart->spots[at];
    bool lasts = pieces[threat.piece].lasts;
    // A blast also hits the body that follows the head in.
    int from = threat.ticks_left - (lasts ? 0 : chart->length - 1 + BLAST_MARGIN);
    spot->shut_from = spot->shut_until ? MIN(spot->shut_from, from) : from;
    spot->shut_until = MAX(spot->shut_until, lasts ? NEVER : threat.ticks_left);
}

// Call it while `opens` holds only the bodies.
static void mark_threats(Chart *chart) {
    const Game *game = chart->game;
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Threat threat = game_threat(game, cell);
        if (!threat.ticks_left)
            continue;
        mark_threat(chart, threat, cell);
        mark_threat(chart, threat, game_image(game, cell));
        bool is_caught = game->board.tiles[cell].snake && chart->opens[0][cell] > threat.ticks_left;
        if (is_caught && !pieces[threat.piece].lasts)
            chart->doom = MIN(chart->doom, threat.ticks_left);
    }
}

void chart_draw(Chart *chart, const Game *game, const Game *real, int snake) {
    size_t cells = (size_t)game->board.cell_count;
    chart->game = game;
    chart->snake = &game->snakes[snake];
    chart->length = chart->settles = chart->snake->length + chart->snake->growing;
    if (game->traits & TRAIT_LEAVES_BODY)
        chart->settles = MAX(chart->settles, crumbling_tick(game));
    chart->doom = NEVER;
    memset(chart->opens[0], 0, cells * sizeof(int32_t));
    memset(chart->opens[1], 0, cells * sizeof(int32_t));
    memset(chart->spots, 0, cells * sizeof(Spot));

    mark_bodies(chart, real);
    if (game->traits & TRAIT_THREATENS)
        mark_threats(chart);
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        if (tile_piece(game->board.tiles[cell]) == PIECE_NONE)
            continue;
        mark_tile(chart, cell, cell);
        if (game_image(game, cell) != cell)
            mark_tile(chart, cell, game_image(game, cell));
    }
}
