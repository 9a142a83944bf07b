#include "players/pilot/outlook.h"

#include "base/memory.h"

#include <string.h>

enum {
    DISTANCE_WEIGHT = 2,
    CUT_OFF_TICKS = 16, // a cell that is not reached counts as this far beyond the furthest
};

void outlook_init(Outlook *outlook, const Lanes *lanes) {
    size_t cells = (size_t)lanes->board->cell_count;
    trail_init(&outlook->trail, lanes);
    outlook->reached = allocate(cells, sizeof(bool));
    outlook->queue = allocate(cells + 1, sizeof(Cell));
}

void outlook_release(Outlook *outlook) {
    trail_release(&outlook->trail);
    free(outlook->reached);
    free(outlook->queue);
}

int64_t outlook_cost(Outlook *outlook, const Trail *from, Drive drive, const Cell *route, int ticks,
                     int64_t bound) {
    const Lanes *lanes = from->lanes;
    Trail *trail = &outlook->trail;
    trail_copy(trail, from);
    for (int i = 0; i < ticks; i++)
        trail_extend(trail, route[i]);
    memset(outlook->reached, 0, (size_t)lanes->board->cell_count * sizeof(bool));

    // Breadth first, with the tail moving on. It never waits for a way to open,
    // so a route that splits the free cells in two costs dear.
    Moment fed = {trail, ticks - 1, NULL}, moment = fed;
    int64_t unreached = lanes->board->cell_count - (from->length + 1), cost = ticks * unreached;
    int count = 0;
    outlook->queue[count++] = trail->head;
    for (int entry = 0; entry < count && unreached > 0 && cost < bound;) {
        cost += DISTANCE_WEIGHT * unreached;
        moment.shed++;
        for (int end = count; entry < end; entry++) {
            Cell at = outlook->queue[entry];
            for (int move = 0; move < move_count(drive); move++) {
                Cell to = move_target(trail, drive, at, move);
                if (to == CELL_NONE || outlook->reached[to] ||
                    !move_is_open(moment, drive, at, move, to))
                    continue;
                unreached -= !is_touched(fed, lanes->at[to].place);
                outlook->reached[to] = true;
                outlook->queue[count++] = to;
            }
        }
    }
    return cost + unreached * DISTANCE_WEIGHT * CUT_OFF_TICKS;
}
