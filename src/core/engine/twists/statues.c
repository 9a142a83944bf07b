#include "engine/twists/twist.h"

// Statues also age while nobody eats, so they cannot shut food away for good.
enum { HUNGRY_TICKS = 40 };

typedef struct {
    int32_t ticks_since_ageing;
} Statues;

// A statue goes through these, by its number of cracks.
static const PieceId ages[] = {PIECE_STATUE, PIECE_WORN, PIECE_CRACKED, PIECE_NONE};

// How many cracks a statue has, or -1 for any other ground.
static int cracks_in(PieceId ground) {
    for (int i = 0; ground != PIECE_NONE && ages[i] != PIECE_NONE; i++)
        if (ages[i] == ground)
            return i;
    return -1;
}

static int state_words(const Rules *rules) {
    (void)rules;
    return WORDS_IN(Statues);
}

static Effort effort(const Rules *rules) {
    int cells = rules->width * rules->height;
    return (Effort){.tick = cells / HUNGRY_TICKS, .food = 4 * cells};
}

static void age(Board *board) {
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        int cracks = cracks_in(board->tiles[cell].ground);
        if (cracks >= 0)
            board_set_ground(board, cell, ages[cracks + 1]);
    }
}

static void raise_statues(Game *game) {
    Statues *statues = twist_state(game, TWIST_STATUES);
    if (game->eaten_this_tick || ++statues->ticks_since_ageing == HUNGRY_TICKS) {
        statues->ticks_since_ageing = 0;
        age(&game->board);
    }
    for (int i = 0; i < game->body_count; i++) {
        const Snake *snake = &game->snakes[i];
        for (int j = 0; (snake->events & EVENT_ATE) && j < snake->length; j++) {
            // Any other piece under the body stays.
            PieceId under = tile_piece(game->board.tiles[snake_cell(snake, j)]);
            if (under == PIECE_NONE || cracks_in(under) >= 0)
                board_set_ground(&game->board, snake_cell(snake, j), PIECE_STATUE);
        }
    }
}

static void report(const Game *game, Report *out) {
    out->open_list(out, "statues");
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Tile tile = game->board.tiles[cell];
        if (cracks_in(tile.ground) < 0 || tile.snake || !game_shows(game, cell))
            continue;
        out->open_object(out, NULL);
        report_cell(out, "at", game, cell);
        out->number(out, "cracks", cracks_in(tile.ground));
        out->close(out);
    }
    out->close(out);
}

const Twist twist_statues = {
    .label = N_("statues"),
    .help = N_("Eating leaves a stone copy of you, which cracks and crumbles."),
    .traits = TRAIT_LEAVES_BODY,
    .state_words = state_words,
    .effort = effort,
    .settle = raise_statues,
    .report = report,
};
