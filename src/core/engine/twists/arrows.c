// That an arrow is a wall from the front, and that nobody turns on one, is in its row of the
// pieces' table.
#include "engine/meals.h"
#include "engine/twists/twist.h"

// Each is looked at on every tick. With this many on the board, a turn leaves no more.
enum { MAX_ARROWS = 1024 };

typedef struct {
    int32_t cell, ticks_left;
} Arrow;

typedef struct {
    int32_t steered[MAX_SNAKES]; // whether each head came onto an arrow that no body covered
    int32_t count;
    Arrow list[]; // oldest first
} Arrows;

static int capacity(const Rules *rules) {
    return MIN(MAX_ARROWS, rules->width * rules->height);
}

static int state_words(const Rules *rules) {
    return WORDS_IN(Arrows) + capacity(rules) * WORDS_IN(Arrow);
}

static void lay_arrow(Game *game, Snake *snake, const Move *move) {
    Board *board = &game->board;
    Arrows *arrows = twist_state(game, TWIST_ARROWS);
    if (move->waits || move->cause != CAUSE_NONE)
        return;
    Tile ahead = board->tiles[move->to];
    arrows->steered[snake->index] = ahead.ground == PIECE_ARROW && !ahead.snake;
    if (move->heading == snake->heading || tile_piece(board->tiles[move->from]) != PIECE_NONE ||
        arrows->count == capacity(&game->rules))
        return;
    board_set_ground(board, move->from, PIECE_ARROW);
    board->tiles[move->from].sides = (uint8_t)side_bit(move->heading);
    arrows->list[arrows->count++] = (Arrow){move->from, board->width + board->height};
}

// A head that came onto an arrow which it could not see rubs it out instead.
static void steer(Game *game, Snake *body, bool was_seen) {
    Cell head = snake_cell(body, 0);
    Tile tile = game->board.tiles[head];
    if (tile.ground != PIECE_ARROW)
        return;
    if (!was_seen || (body->events & EVENT_FLIPPED)) {
        board_set_ground(&game->board, head, PIECE_NONE);
    } else if (tile_facing(tile) != body->heading) {
        snake_face(body, tile_facing(tile));
        game_announce(game, (Incident){PIECE_ARROW, head, body->owner, INCIDENT_WORKED});
    }
}

// An arrow's time runs only while it shows, or a long snake would never meet one.
static void wear_out(Game *game, Arrows *arrows) {
    bool in_the_way_of_food = board_is_full(game);
    int kept = 0;
    for (int i = 0; i < arrows->count; i++) {
        Arrow arrow = arrows->list[i];
        Tile tile = game->board.tiles[arrow.cell];
        if (tile.ground != PIECE_ARROW)
            continue;
        if (!tile.snake && (--arrow.ticks_left == 0 || in_the_way_of_food))
            board_set_ground(&game->board, arrow.cell, PIECE_NONE);
        else
            arrows->list[kept++] = arrow;
    }
    while (arrows->count > kept)
        arrows->list[--arrows->count] = (Arrow){0};
}

static void tend_arrows(Game *game) {
    Arrows *arrows = twist_state(game, TWIST_ARROWS);
    for (Snake *body = game->snakes; body < game->snakes + game->body_count; body++)
        if (body->alive)
            steer(game, body, arrows->steered[body->index]);
    wear_out(game, arrows);
}

static int ticks_left(const Game *game, Cell cell) {
    const Arrows *arrows = twist_state(game, TWIST_ARROWS);
    for (int i = 0; game->board.tiles[cell].ground == PIECE_ARROW && i < arrows->count; i++)
        if (arrows->list[i].cell == cell)
            return arrows->list[i].ticks_left;
    return 0;
}

static Effort effort(const Rules *rules) {
    return (Effort){.tick = 30 + 2 * capacity(rules)};
}

static void report(const Game *game, Report *out) {
    const Arrows *arrows = twist_state(game, TWIST_ARROWS);
    out->open_list(out, "arrows");
    for (const Arrow *arrow = arrows->list; arrow < arrows->list + arrows->count; arrow++) {
        Tile tile = game->board.tiles[arrow->cell];
        if (tile.ground != PIECE_ARROW || !game_shows(game, arrow->cell))
            continue;
        out->open_object(out, NULL);
        report_cell(out, "at", game, arrow->cell);
        out->word(out, "points", direction_name(tile_facing(tile)));
        out->number(out, "ticks_left", arrow->ticks_left);
        out->close(out);
    }
    out->close(out);
}

const Twist twist_arrows = {
    .label = NC_("twist", "arrows"),
    .help =
        N_("Each turn leaves an arrow. It steers you from the side, and is a wall from the front."),
    .state_words = state_words,
    .effort = effort,
    .move = lay_arrow,
    .settle = tend_arrows,
    .ground_ticks = ticks_left,
    .report = report,
};
