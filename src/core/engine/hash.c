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
        hash = HASH_ALL(hash, pieces[item->kind].code, item->cell, item->meal, item->drift.x,
                        item->drift.y, item->ticks_left);
    }
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        if (game->board.tiles[cell].ground != PIECE_NONE)
            hash = HASH_ALL(hash, cell, pieces[game->board.tiles[cell].ground].code);
    return hash;
}

static uint64_t add_rest_of_snake(uint64_t hash, const Snake *snake) {
    hash = HASH_ALL(hash, snake->alive, snake->events);
    for (int i = 0; i < snake->length; i++)
        hash = HASH_ALL(hash, snake_segment(snake, i).to_head, snake_segment(snake, i).to_tail);
    return hash;
}

uint64_t game_full_hash(const Game *game) {
    const Rules *rules = &game->rules;
    uint64_t level = rules->has_level ? level_hash(&rules->level) : 0;
    uint64_t hash =
        HASH_ALL(game_hash(game), rules->version, rules->tick_ms, rules->daily, (uint32_t)level,
                 (uint32_t)(level >> 32), game->eaten, game->eaten_this_tick, game->last_meal_tick,
                 (uint32_t)game->meals_missing, (uint32_t)(game->meals_missing >> 32),
                 game->board.free_count);
    for (int i = 0; i < game->snake_count; i++)
        hash = add_rest_of_snake(hash, &game->snakes[i]);
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        hash =
            HASH_ALL(hash, item->from, item->stays, item->portal, item->worth, item->ticks_given);
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Tile tile = game->board.tiles[cell];
        if (tile.item || tile.snake)
            hash = HASH_ALL(hash, cell, pieces[tile.item].code, tile.snake);
    }
    for (int i = 0; i < game->twist_word_count; i++)
        hash = hash_add(hash, game->twist_words[i]);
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
