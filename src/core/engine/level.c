#include "engine/level.h"

#include <stddef.h>

bool level_has_wall(const Level *level, Point at) {
    return level->walls[at.y][at.x / 8] >> (at.x % 8) & 1;
}

void level_set_wall(Level *level, Point at, bool wall) {
    if (level_has_wall(level, at) != wall)
        level->walls[at.y][at.x / 8] ^= (uint8_t)(1 << (at.x % 8));
}

const Warp *level_warp_at(const Level *level, Point at) {
    for (int i = 0; i < level->warp_count; i++) {
        const Warp *warp = &level->warps[i];
        int x = at.x - warp->at.x, y = at.y - warp->at.y;
        if (x >= 0 && x < warp->side && y >= 0 && y < warp->side)
            return warp;
    }
    return NULL;
}
