#include "app/placing.h"

#include "base/memory.h"

#include <stdint.h>

enum { STEPS = 200 }; // places tried down the room; across it, only the sides and the middle

void keep_clear(Clearings *clearings, Area area, int weight) {
    if (clearings->count == MAX_KEPT_CLEAR)
        return;
    clearings->areas[clearings->count] = area;
    clearings->weights[clearings->count++] = weight;
}

// Of covering what weighs more than `least`.
static int64_t harm_of(const Clearings *clearings, Area card, int least) {
    int64_t harm = 0;
    for (int i = 0; i < clearings->count; i++) {
        Area area = clearings->areas[i];
        int width = MIN(card.x + card.width, area.x + area.width) - MAX(card.x, area.x);
        int height = MIN(card.y + card.height, area.y + area.height) - MAX(card.y, area.y);
        if (clearings->weights[i] > least)
            harm += (int64_t)MAX(width, 0) * MAX(height, 0) * clearings->weights[i];
    }
    return harm;
}

Area place_card_clear(Clearings *clearings, Area room, Point size) {
    Point spare = {MAX(room.width - size.x, 0), MAX(room.height - size.y, 0)};
    Area best = {0};
    int64_t least = INT64_MAX;
    for (int y = 0; y <= STEPS; y++) {
        for (int x = 0; x <= 2; x++) {
            Area card = {room.x + spare.x * x / 2, room.y + spare.y * y / STEPS, size.x, size.y};
            int64_t harm = harm_of(clearings, card, 0) * 2 * STEPS + y + (x == 1 ? 0 : STEPS);
            if (harm < least) {
                least = harm;
                best = card;
            }
        }
    }
    clearings->has_failed |= harm_of(clearings, best, CLEAR_IF_POSSIBLE) > 0;
    keep_clear(clearings, best, CLEAR_ALWAYS);
    return best;
}
