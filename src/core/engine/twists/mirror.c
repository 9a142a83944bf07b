// The twin is a second body, whose every segment is opposite one of the snake's.
#include "engine/places.h"
#include "engine/random.h"
#include "engine/reach.h"
#include "engine/twists/twist.h"

enum { SNAKE, TWIN };

// The heads would meet on a cell at the very centre. On a level, that may cut off some floor.
static void close_the_centre(Game *game) {
    Board *board = &game->board;
    Cell centre = board->cell_count / 2;
    if (game_image(game, centre) == centre && !board->tiles[centre].ground)
        board_set_ground(board, centre, PIECE_VOID);
    if (!game->rules.has_level)
        return;
    const bool *reached = reach_of_heads(game);
    for (Cell cell = 0; cell < board->cell_count; cell++)
        if (!board->tiles[cell].ground && !reached[cell] && !reached[game_image(game, cell)])
            board_set_ground(board, cell, PIECE_VOID);
}

static bool suits_landing(const Game *game, Cell cell, uint64_t key) {
    (void)key;
    Tile image = game->board.tiles[game_image(game, cell)];
    return tile_is_free(image) || pieces[image.ground].lasts;
}

// Nobody can see a random warp's choice coming, so it has to be safe for the twin too.
static void land_safely(const Game *game, Move *move) {
    if (!move->jumps || move->to == CELL_NONE || suits_landing(game, move->to, 0))
        return;
    uint64_t key = random_key(game->seed, STREAM_MIRROR, game->tick);
    Cell cell = place_by_trial(game, key, &key, suits_landing);
    if (cell != CELL_NONE)
        move_send(move, game, &game->snakes[SNAKE], cell);
}

static void follow(const Game *game, const Snake *body, Move moves[]) {
    if (body->index != TWIN)
        return;
    Move *lead = &moves[SNAKE], *own = &moves[TWIN];
    land_safely(game, lead);
    own->heading = opposite(lead->heading);
    own->jumps = lead->jumps;
    move_send(own, game, body, lead->to == CELL_NONE ? CELL_NONE : game_image(game, lead->to));
    // Few levels are symmetrical, and their walls would shut the pair out of most of the floor.
    if (own->killer == PIECE_WALL)
        move_set_death(own, CAUSE_NONE, PIECE_NONE);
    lead->eats = own->eats = lead->eats || own->eats;
    lead->tail_leaves = own->tail_leaves = lead->tail_leaves && own->tail_leaves;
}

static void share_fate(const Game *game, const Snake *body, Move moves[]) {
    (void)game;
    if (body->index != TWIN)
        return;
    Move worse = moves[moves[SNAKE].cause != CAUSE_NONE ? SNAKE : TWIN];
    bool is_body = worse.cause == CAUSE_SNAKE || worse.cause == CAUSE_HEAD_ON;
    for (int i = SNAKE; i <= TWIN; i++)
        move_set_death(&moves[i], is_body ? CAUSE_SELF : worse.cause, worse.killer);
}

static void keep_in_step(Game *game) {
    Snake *snake = &game->snakes[SNAKE], *twin = &game->snakes[TWIN];
    // Two foods at once are two segments.
    if (game->eaten_this_tick > 1)
        twin->growing = ++snake->growing;
    if (pieces[game->board.tiles[snake_cell(twin, 0)].ground].steers)
        snake_face(snake, opposite(twin->heading));
    else
        snake_face(twin, opposite(snake->heading));
}

// The twin doubles what the other twists do for a food, and their figures leave room for that.
static Effort effort(const Rules *rules) {
    return (Effort){.tick = rules->has_level && rules->level.warp_count ? 1000 : 150,
                    .food = 10000 + 8 * rules->width * rules->height};
}

static void report(const Game *game, Report *out) {
    const Snake *twin = &game->snakes[TWIN];
    out->open_object(out, "mirror");
    out->open_list(out, "body");
    for (int i = 0; i < twin->length; i++)
        if (game_shows(game, snake_cell(twin, i)))
            report_cell(out, NULL, game, snake_cell(twin, i));
    out->close(out);
    out->word(out, "heading", direction_name(twin->heading));
    out->close(out);
}

const Twist twist_mirror = {
    .label = N_("mirror"),
    .help =
        N_("A twin copies you through the centre. Either eats, and either can crash. Solo only."),
    .traits = TRAIT_SOLO_ONLY | TRAIT_TWIN,
    // The twin would have to come out where there is no portal.
    .refuses = TWIST_BIT(TWIST_PORTALS),
    .effort = effort,
    .start = close_the_centre,
    .aim = follow,
    .judge = share_fate,
    .settle = keep_in_step,
    .report = report,
};
