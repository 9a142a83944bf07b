#include "players/pilot/merge.h"

#include <assert.h>

// How many routes merge_secure() keeps on each tick. It runs many times for one plan, so it keeps
// fewer than other searches.
enum { SECURING_WIDTH = 12 };

void merge_init(Merge *merge, const Lanes *lanes) {
    *merge = (Merge){.search = search_create(lanes)};
    trail_init(&merge->trail, lanes);
}

void merge_release(Merge *merge) {
    search_destroy(merge->search);
    trail_release(&merge->trail);
    for (int i = 0; i < COUNT_OF(merge->tried); i++) {
        free(merge->tried[i].cells);
        free(merge->secured[i].cells);
    }
}

bool merge_is_done(Merge *merge, const Cell *body, int length) {
    trail_fit(&merge->trail, body, length);
    return merge->trail.strays == 0;
}

static bool search_way(Merge *merge, int effort, Plan *way) {
    Quest quest = {DRIVE_IN_LANE, CELL_NONE, merge->trail.strays, .arrivals = 1, .effort = effort};
    if (search_run(merge->search, &merge->trail, quest) == 0)
        return false;
    plan_resize(way, quest.ticks);
    search_route(merge->search, 0, way->cells);
    return true;
}

// The head's one empty neighbour, or CELL_NONE if it has more or none.
static Cell forced_move(const Trail *trail) {
    Cell only = CELL_NONE;
    int count = 0;
    for (int move = 0; move < move_count(DRIVE_FREELY); move++) {
        Cell to = move_target(trail, DRIVE_FREELY, trail->head, move);
        if (to != CELL_NONE &&
            move_is_open((Moment){trail, 0, NULL}, DRIVE_FREELY, trail->head, move, to)) {
            only = to;
            count++;
        }
    }
    return count == 1 ? only : CELL_NONE;
}

// Keeps the second way off the cells of the first, so that one food cannot block both. They may
// share cells that are under the body when the food lands, which leaves out one cell at the tail
// for each forced move.
static void forbid_first_way(Merge *merge, const Cell *body, int forced) {
    Trail *trail = &merge->trail;
    for (int i = 0; i < merge->tried[0].count; i++) {
        Cell cell = merge->tried[0].cells[i];
        int stamp = trail->stamps[trail->lanes->at[cell].place];
        if (stamp <= forced || stamp > trail->length || body[stamp - 1] != cell)
            trail_forbid(trail, cell);
    }
}

int merge_secure(Merge *merge, Cell *body, int length) {
    Trail *trail = &merge->trail;
    trail_fit(trail, body, length);
    // Assume that the snake eats on each move that it is forced to make: that is the worst case.
    int forced = 0;
    for (Cell to; forced < MAX_FORCED && (to = forced_move(trail)) != CELL_NONE; forced++)
        trail_extend(trail, body[length++] = to);

    for (Sense first = 0; first < SENSE_COUNT; first++) {
        trail_lay(trail, first, body, length);
        if (!search_way(merge, SECURING_WIDTH * length, &merge->tried[0]))
            continue;
        for (Sense second = 0; second < SENSE_COUNT; second++) {
            trail_lay(trail, second, body, length);
            forbid_first_way(merge, body, forced);
            if (search_way(merge, SECURING_WIDTH * length, &merge->tried[1])) {
                for (int i = 0; i < COUNT_OF(merge->tried); i++)
                    plan_set(&merge->secured[i], merge->tried[i].cells, merge->tried[i].count);
                return forced;
            }
        }
    }
    return UNPROVEN;
}

static bool is_clear(const Board *board, const Plan *way) {
    for (int i = 0; i < way->count; i++)
        if (board->tiles[way->cells[i]].item == PIECE_FOOD)
            return false;
    return true;
}

const Plan *merge_secured_way(const Merge *merge) {
    const Board *board = merge->trail.lanes->board;
    const Plan *way = &merge->secured[!is_clear(board, &merge->secured[0])];
    assert(is_clear(board, way));
    return way;
}

const Plan *merge_find_way(Merge *merge, const Game *game, const Cell *body, int length) {
    for (Sense sense = 0; sense < SENSE_COUNT; sense++) {
        trail_lay(&merge->trail, sense, body, length);
        for (int i = 0; i < game->item_count; i++)
            trail_forbid(&merge->trail, game->items[i].cell);
        if (search_way(merge, search_full_effort(merge->search) / SENSE_COUNT, &merge->tried[0]))
            return &merge->tried[0];
    }
    return NULL;
}
