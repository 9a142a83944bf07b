// A beam search: after each tick it keeps the games that have got furthest.
#include "beam.h"

#include "engine/hash.h"

enum { WIDTH = 1600, MOST_ALIKE = 16, MAX_TICKS = 2000, FAR = 999 };

typedef struct {
    int parent; // among the games kept on the tick before
    Direction turn;
    int worth;
    uint64_t items; // a hash of where they lie
    uint64_t pose;  // of games with the same, only one is kept
} Branch;

typedef struct {
    Game *games[2][WIDTH], *trial;
    int cells;
    int *steps; // from each cell to each other, on the bare board
    Branch kept[MAX_TICKS][WIDTH], found[4 * WIDTH];
} Beam;

static void measure_from(const Board *board, Cell from, int steps[], Cell queue[]) {
    for (Cell cell = 0; cell < board->cell_count; cell++)
        steps[cell] = cell == from ? 0 : FAR;
    queue[0] = from;
    for (int i = 0, count = 1; i < count; i++) {
        for (Direction d = 0; d < DIR_NONE; d++) {
            Cell next = board_next(board, queue[i], d);
            if (next >= 0 && steps[next] == FAR && !board->tiles[next].ground) {
                steps[next] = steps[queue[i]] + 1;
                queue[count++] = next;
            }
        }
    }
}

static int steps_between(const Beam *beam, Cell from, Cell to) {
    return beam->steps[from * beam->cells + to];
}

// To reach an item, and to push it home if it is to be pushed.
static int steps_to_take(const Beam *beam, const Game *game, const Item *item) {
    int least = FAR, pushes = pieces[item->kind].target ? FAR : 0;
    for (int i = 0; i < game->body_count; i++)
        least = MIN(least, steps_between(beam, snake_cell(&game->snakes[i], 0), item->cell));
    for (const Item *mark = game->items; pushes && mark < game->items + game->item_count; mark++)
        if (mark->kind == pieces[item->kind].target)
            pushes = MIN(pushes, steps_between(beam, item->cell, mark->cell));
    return least + 4 * pushes;
}

static Branch judge(const Beam *beam, const Game *game, int parent, Direction turn) {
    const Snake *snake = &game->snakes[0];
    int nearest = FAR;
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (pieces[item->kind].appeal == APPEAL_SOUGHT)
            nearest = MIN(nearest, steps_to_take(beam, game, item));
    bool fills = !game_goal(game) && !game->survive_ms;
    int progress = fills ? snake->length : game->eaten;
    // Food that a task has brought out is half way to being eaten.
    int servings = 0;
    for (int i = 0; i < game->item_count; i++)
        servings +=
            game->items[i].kind == PIECE_FOOD && !game->items[i].stays && !game->items[i].portal;
    uint64_t items = HASH_START;
    for (int i = 0; i < game->item_count; i++)
        items = hash_add(items, game->items[i].cell);
    uint64_t pose = hash_add(hash_add(items, snake_cell(snake, 0) * 4 + (int)snake->heading),
                             snake_cell(snake, snake->length - 1));
    return (Branch){parent, turn, (2 * progress + servings) * FAR - nearest, items, pose};
}

// Among fixed foods the greediest order may be a trap, so no one set of them may fill the beam.
static bool is_crowded_out(const Branch *branch, const Branch kept[], int count) {
    int alike = 0;
    for (int i = 0; i < count; i++)
        alike += kept[i].items == branch->items;
    return alike >= MOST_ALIKE;
}

static int compare_branches(const void *first, const void *second) {
    const Branch *a = first, *b = second;
    if (a->worth != b->worth)
        return b->worth - a->worth;
    if (a->pose != b->pose)
        return a->pose < b->pose ? -1 : 1;
    return a->parent != b->parent ? a->parent - b->parent : (int)a->turn - (int)b->turn;
}

static void step_into(Game *to, const Game *from, Direction turn) {
    game_copy(to, from);
    game_step(to, &turn);
}

// Tries every turn in each of `count` games. Returns how many it keeps, or -1 for a win, which
// is then the first.
static int widen(Beam *beam, int tick, int count) {
    Game **games = beam->games[tick % 2];
    int found = 0, kept = 0;
    for (int i = 0; i < count; i++) {
        for (Direction d = 0; d < DIR_NONE; d++) {
            if (d != games[i]->snakes[0].heading && !game_takes_turn(games[i], 0, d))
                continue;
            step_into(beam->trial, games[i], d);
            if (beam->trial->status == STATUS_WON) {
                beam->kept[tick][0] = (Branch){.parent = i, .turn = d};
                return -1;
            }
            if (beam->trial->status == STATUS_PLAYING)
                beam->found[found++] = judge(beam, beam->trial, i, d);
        }
    }
    qsort(beam->found, (size_t)found, sizeof(Branch), compare_branches);
    for (const Branch *branch = beam->found; branch < beam->found + found && kept < WIDTH;
         branch++) {
        if ((kept > 0 && branch->pose == branch[-1].pose) ||
            (!games[0]->serves_food && is_crowded_out(branch, beam->kept[tick], kept)))
            continue;
        step_into(beam->games[!(tick % 2)][kept], games[branch->parent], branch->turn);
        beam->kept[tick][kept++] = *branch;
    }
    return kept;
}

static void play_back(const Beam *beam, Round *round, int ticks) {
    Direction turns[MAX_TICKS];
    for (int tick = ticks - 1, i = 0; tick >= 0; i = beam->kept[tick--][i].parent)
        turns[tick] = beam->kept[tick][i].turn;
    for (int tick = 0; tick < ticks; tick++)
        round_step(round, &turns[tick]);
}

void beam_play(Round *round) {
    const Game *game = round->game;
    Beam *beam = allocate(1, sizeof *beam);
    size_t cells = (size_t)(beam->cells = game->board.cell_count);
    beam->trial = game_clone(game);
    beam->steps = allocate(cells * cells, sizeof(int));
    for (size_t cell = 0; cell < cells; cell++)
        measure_from(&game->bare_board, (Cell)cell, beam->steps + cell * cells,
                     beam->trial->scratch.queue);
    for (int i = 0; i < 2 * WIDTH; i++)
        beam->games[i % 2][i / 2] = game_clone(game);

    int tick = 0, count = 1;
    while (count > 0 && tick < MAX_TICKS)
        count = widen(beam, tick++, count);
    if (count < 0)
        play_back(beam, round, tick);

    for (int i = 0; i < 2 * WIDTH; i++)
        game_destroy(beam->games[i % 2][i / 2]);
    game_destroy(beam->trial);
    free(beam->steps);
    free(beam);
}
