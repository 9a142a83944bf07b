#include "players/pilot/trail.h"

#include "base/memory.h"

#include <string.h>

enum { FOR_EVER = INT32_MAX };

void trail_init(Trail *trail, const Lanes *lanes) {
    *trail = (Trail){lanes, .stamps = allocate((size_t)lanes->mark_count, sizeof(int32_t))};
}

void trail_release(Trail *trail) {
    free(trail->stamps);
}

void trail_copy(Trail *trail, const Trail *from) {
    int32_t *stamps = trail->stamps;
    *trail = *from;
    trail->stamps = memcpy(stamps, from->stamps, (size_t)from->lanes->mark_count * sizeof *stamps);
}

void trail_extend(Trail *trail, Cell cell) {
    const Lane *lane = &trail->lanes->at[cell];
    trail->length++;
    trail->stamps[lane->place] = trail->length;
    trail->stamps[lane->block] = trail->length;
    trail->stamps[lane->corner] = trail->length;
    trail->neck = trail->head;
    trail->head = cell;
}

void trail_forbid(Trail *trail, Cell cell) {
    trail->stamps[trail->lanes->at[cell].place] = FOR_EVER;
}

static bool follows_in_lane(const Trail *trail, Cell cell) {
    Moment moment = {trail, trail->strays, NULL};
    for (int move = 0; move < move_count(DRIVE_IN_LANE); move++)
        if (move_target(trail, DRIVE_IN_LANE, trail->head, move) == cell)
            return move_is_open(moment, DRIVE_IN_LANE, trail->head, move, cell);
    return false;
}

void trail_lay(Trail *trail, Sense sense, const Cell *body, int length) {
    const Lanes *lanes = trail->lanes;
    *trail = (Trail){lanes, sense, trail->stamps, .head = CELL_NONE};
    memset(trail->stamps, 0, (size_t)lanes->mark_count * sizeof *trail->stamps);
    trail->stamps[MARK_ALWAYS] = FOR_EVER;
    for (int i = 0; i < length; i++) {
        if (i > 0 && !follows_in_lane(trail, body[i]))
            trail->strays = i;
        trail_extend(trail, body[i]);
    }
    // The cells that are out of lane still block a head, but the safety rule must not count the
    // blocks and corners that only they touch.
    for (int i = 0; i < trail->strays; i++) {
        const Lane *lane = &lanes->at[body[i]];
        if (trail->stamps[lane->block] <= trail->strays)
            trail->stamps[lane->block] = 0;
        if (trail->stamps[lane->corner] <= trail->strays)
            trail->stamps[lane->corner] = 0;
    }
}

void trail_fit(Trail *trail, const Cell *body, int length) {
    Sense last_time = trail->sense;
    trail_lay(trail, last_time, body, length);
    int strays = trail->strays;
    if (strays > 0)
        trail_lay(trail, !last_time, body, length);
    if (trail->strays > strays)
        trail_lay(trail, last_time, body, length);
}
