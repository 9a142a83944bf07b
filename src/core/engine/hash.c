#include "engine/hash.h"

#include "base/memory.h"

#define HASH_ALL(hash, ...)                                                                        \
    hash_list(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

uint64_t hash_add(uint64_t hash, int64_t value) {
    for (int shift = 0; shift < 32; shift += 8)
        hash = (hash ^ ((uint64_t)value >> shift & 0xff)) * UINT64_C(0x100000001b3);
    return hash;
}

uint64_t hash_text(const char *text) {
    uint64_t hash = HASH_START;
    for (; *text; text++)
        hash = hash_add(hash, (unsigned char)*text);
    return hash;
}

static uint64_t hash_list(uint64_t hash, const int64_t *values, int count) {
    for (int i = 0; i < count; i++)
        hash = hash_add(hash, values[i]);
    return hash;
}

uint64_t game_hash(const Game *game) {
    const Rules *rules = &game->rules;
    uint64_t hash =
        HASH_ALL(HASH_START, rules->mode, rules->width, rules->height, rules->foods, rules->twists,
                 game->seed, game->status, game->winner, game->tick, game->tick_ms,
                 game->meals_served, game->snake_count, game->item_count);
    for (int i = 0; i < game->snake_count; i++) {
        const Snake *snake = &game->snakes[i];
        hash = HASH_ALL(hash, snake->cause, snake->heading, snake->length, snake->growing,
                        snake->score, snake->eaten);
        for (int j = 0; j < snake->length; j++)
            hash = hash_add(hash, snake_cell(snake, j));
    }
    for (int i = 0; i < game->item_count; i++) {
        const Item *item = &game->items[i];
        hash = HASH_ALL(hash, item->kind, item->cell, item->meal, item->drift.x, item->drift.y,
                        item->ticks_left);
    }
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        if (game->board.tiles[cell].ground != GROUND_FLOOR)
            hash = HASH_ALL(hash, cell, game->board.tiles[cell].ground);
    return hash;
}

uint64_t level_hash(const Level *level) {
    uint64_t hash = HASH_ALL(HASH_START, level->width, level->height, level->goal,
                             level->start_count, level->warp_count);
    for (int i = 0; i < level->start_count; i++) {
        const Start *start = &level->starts[i];
        hash = HASH_ALL(hash, start->at.x, start->at.y, start->heading);
    }
    for (int i = 0; i < level->warp_count; i++) {
        const Warp *warp = &level->warps[i];
        Point to = warp->kind == WARP_RANDOM ? warp->at : warp->to;
        hash = HASH_ALL(hash, warp->kind, warp->side, warp->at.x, warp->at.y, to.x, to.y);
    }
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (level_has_wall(level, (Point){x, y}))
                hash = HASH_ALL(hash, x, y);
    return hash;
}
