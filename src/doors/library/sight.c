#include "library/sight.h"

#include "library/kinds.h"

#include <string.h>

enum { ONE_WAY = 32, PAIR_UNIT = 16, PAIR_COUNT = 15 };

typedef struct {
    uint8_t *kinds, *details;
} Planes;

static void put(Planes planes, Cell cell, int kind, int detail) {
    planes.kinds[cell] = (uint8_t)kind;
    planes.details[cell] = (uint8_t)MIN(detail, UINT8_MAX);
}

// Some pieces keep in their sides what no player is shown.
static int sides_shown(Tile tile) {
    return pieces[tile_piece(tile)].glyphs_by_sides ? tile.sides : 0;
}

static int warp_detail(const Game *game, Cell cell) {
    const Warp *warp = level_warp_at(&game->rules.level, board_point(&game->board, cell));
    if (warp->kind == WARP_RANDOM)
        return 0;
    return warp->letter - 'A' + 1 + (warp->kind == WARP_ONE_WAY ? ONE_WAY : 0);
}

static void put_ground(Planes planes, const Game *game) {
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Tile tile = game->board.tiles[cell];
        put(planes, cell, kind_of_piece(tile.ground),
            tile.ground == PIECE_WARP ? warp_detail(game, cell)
            : tile.ground             ? sides_shown(tile)
                                      : 0);
    }
}

static void put_threats(Planes planes, const Game *game) {
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        int ticks = game->board.tiles[cell].ground ? 0 : game_threat(game, cell).ticks_left;
        if (ticks)
            put(planes, cell, kind_of_piece(PIECE_THREAT), ticks);
    }
}

static int item_detail(const Game *game, const Item *item) {
    Point way = item->drift;
    unsigned drift = (way.x ? side_bit(way.x > 0 ? DIR_RIGHT : DIR_LEFT) : 0) |
                     (way.y ? side_bit(way.y > 0 ? DIR_DOWN : DIR_UP) : 0);
    if (item->ticks_left)
        return item->ticks_left;
    return sides_shown(game->board.tiles[item->cell]) | (int)drift |
           (item->portal ? PAIR_UNIT * (1 + item->meal % PAIR_COUNT) : 0);
}

static void put_items(Planes planes, const Game *game) {
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        put(planes, item->cell, kind_of_piece(item->kind), item_detail(game, item));
}

// A segment that heads may pass through never hides a solid one.
static void put_body(Planes planes, const Snake *snake, int whose) {
    for (int i = snake->length - 1; i > 0; i--) {
        Segment segment = snake_segment(snake, i);
        int part = i == snake->length - 1 ? PART_TAIL : PART_BODY;
        PieceId sign = segment.form & FORM_HOLE ? PIECE_HOLE : PIECE_FAINT;
        if (segment.form == FORM_SOLID)
            put(planes, segment.cell, whose + part + (int)segment.to_head, 0);
        else if (planes.kinds[segment.cell] < KIND_OWN)
            put(planes, segment.cell, kind_of_piece(sign), 0);
    }
}

static int whose_kind(const Snake *body) {
    return body->index == 0 ? KIND_OWN : body->owner == 0 ? KIND_TWIN : KIND_RIVAL;
}

// A dead rival is no obstacle, so it is left out.
static bool is_shown(const Snake *body) {
    return body->alive || body->owner == 0;
}

static void put_snakes(Planes planes, const Game *game) {
    const Snake *end = game->snakes + game->body_count;
    for (const Snake *body = game->snakes; body < end; body++)
        if (is_shown(body))
            put_body(planes, body, whose_kind(body));
    for (const Snake *body = end; body-- > game->snakes;)
        if (is_shown(body))
            put(planes, snake_cell(body, 0), whose_kind(body) + PART_HEAD + (int)body->heading, 0);
}

static void put_darkness(Planes planes, const Game *game) {
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        if (!game_shows(game, cell))
            put(planes, cell, KIND_UNSEEN, 0);
}

static void observe_board(const Sight *sight, const Game *game, int plane_count, uint8_t *bytes) {
    int cells = game->board.cell_count;
    if (game->is_plain) {
        memcpy(bytes, sight->ground, (size_t)plane_count * (size_t)cells);
        sight_add_plain_game(game, bytes);
        return;
    }
    Planes planes = {bytes, (plane_count > 1 ? bytes : sight->whole) + cells};
    put_ground(planes, game);
    if (game->traits & TRAIT_THREATENS)
        put_threats(planes, game);
    put_items(planes, game);
    put_snakes(planes, game);
    if (game->traits & TRAIT_HIDES)
        put_darkness(planes, game);
}

// The row or column that lies at `at`, or -1 for one beyond the border.
static int line_at(int at, int count, bool wraps) {
    return wraps ? (at % count + count) % count : at >= 0 && at < count ? at : -1;
}

static void cut_square(const Game *game, const uint8_t *plane, int radius, uint8_t outside,
                       uint8_t *square) {
    const Board *board = &game->board;
    int side = 2 * radius + 1, columns[2 * SNAKE_MAX_RADIUS + 1];
    Point head = board_point(board, snake_cell(&game->snakes[0], 0));
    for (int x = 0; x < side; x++)
        columns[x] = line_at(head.x - radius + x, board->width, board->wraps);
    for (int y = 0; y < side; y++) {
        int row = line_at(head.y - radius + y, board->height, board->wraps) * board->width;
        for (int x = 0; x < side; x++)
            *square++ = row < 0 || columns[x] < 0 ? outside : plane[row + columns[x]];
    }
}

void sight_init(Sight *sight, const Game *game) {
    int cells = game->board.cell_count;
    sight->ground = allocate(PLANE_COUNT, (size_t)cells);
    sight->whole = allocate(PLANE_COUNT, (size_t)cells);
    put_ground((Planes){sight->ground, sight->ground + cells}, game);
}

void sight_release(Sight *sight) {
    free(sight->ground);
    free(sight->whole);
}

size_t sight_size(const Game *game, snake_view view) {
    int side = 2 * view.radius + 1;
    return (size_t)view.planes *
           (size_t)(view.radius == SNAKE_WHOLE_BOARD ? game->board.cell_count : side * side);
}

void sight_observe(const Sight *sight, const Game *game, snake_view view, uint8_t *bytes) {
    bool is_whole = view.radius == SNAKE_WHOLE_BOARD;
    observe_board(sight, game, view.planes, is_whole ? bytes : sight->whole);
    if (is_whole)
        return;
    cut_square(game, sight->whole, view.radius, SNAKE_KIND_WALL, bytes);
    if (view.planes > 1)
        cut_square(game, sight->whole + game->board.cell_count, view.radius, 0,
                   bytes + sight_size(game, view) / PLANE_COUNT);
}

// Where a warp leads may be dark, and to ask where a random one leads would be to ask the seed.
static bool looks_deadly(const Game *game, Direction turn) {
    Cell next = board_next(&game->board, snake_cell(&game->snakes[0], 0), turn);
    if (next == CELL_ANYWHERE || (next != CELL_NONE && !game_shows(game, next)))
        return false;
    return game_danger(game, 0, turn) != CAUSE_NONE;
}

unsigned sight_action_mask(const Game *game) {
    const Snake *snake = &game->snakes[0];
    unsigned heeded = 0, safe = 0;
    for (Direction turn = 0; turn < DIR_NONE; turn++) {
        if (turn != snake->heading && !game_takes_turn(game, 0, turn))
            continue;
        heeded |= side_bit(turn);
        if (snake->alive && !looks_deadly(game, turn))
            safe |= side_bit(turn);
    }
    return safe ? safe : heeded;
}
