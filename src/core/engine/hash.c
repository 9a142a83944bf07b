#include "engine/hash.h"

#include "base/memory.h"
#include "engine/versions.h"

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

uint64_t hash_list(uint64_t hash, const int64_t *values, int count) {
    for (int i = 0; i < count; i++)
        hash = hash_add(hash, values[i]);
    return hash;
}

// All that a version 1 result has.
static uint64_t hash_outline(const Game *game) {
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

static uint64_t add_rest_of_body(uint64_t hash, const Snake *body) {
    hash = HASH_ALL(hash, body->alive, pieces[body->killer].code, body->heading, body->length,
                    body->growing);
    for (int i = 0; i < body->length; i++) {
        Segment segment = snake_segment(body, i);
        hash = HASH_ALL(hash, segment.cell, segment.to_head, segment.to_tail, segment.form);
    }
    return hash;
}

// A meal's task is a place in the running order, which a later twist could shift. Only twists
// that are on have one, so an old game's stays the same.
static uint64_t add_meals(uint64_t hash, const Game *game) {
    hash = HASH_ALL(hash, game->eaten, game->last_meal_tick, (uint32_t)game->meals_missing,
                    (uint32_t)(game->meals_missing >> 32));
    for (const Meal *meal = game->meals; meal < game->meals + game->rules.foods; meal++)
        hash = HASH_ALL(hash, meal->task, meal->has_place ? meal->place : CELL_NONE);
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        hash = HASH_ALL(hash, item->stays, item->portal, item->worth, item->ticks_given);
    return hash;
}

// What version 2 adds. It is frozen too.
static uint64_t add_the_rest(uint64_t hash, const Game *game) {
    const Rules *rules = &game->rules;
    uint64_t level = rules->has_level ? level_hash(&rules->level) : 0;
    hash = HASH_ALL(hash, rules->version, rules->tick_ms, rules->goal, (uint32_t)level,
                    (uint32_t)(level >> 32), (uint32_t)game->time_ms, game->last_tick);
    hash = add_meals(hash, game);
    for (int i = 0; i < game->body_count; i++)
        hash = add_rest_of_body(hash, &game->snakes[i]);
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        if (game->board.tiles[cell].sides)
            hash = HASH_ALL(hash, cell, game->board.tiles[cell].sides);
    for (int i = 0; i < game->twist_word_count; i++)
        hash = hash_add(hash, game->twist_words[i]);
    return hash;
}

uint64_t game_hash(const Game *game) {
    uint64_t hash = hash_outline(game);
    return rules_version(game->rules.version)->hashes_everything ? add_the_rest(hash, game) : hash;
}

uint64_t game_full_hash(const Game *game) {
    uint64_t hash = HASH_ALL(add_the_rest(hash_outline(game), game), game->rules.daily,
                             game->eaten_this_tick, game->board.free_count);
    for (int i = 0; i < game->body_count; i++)
        hash = hash_add(hash, game->snakes[i].events);
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        hash = HASH_ALL(hash, item->from, item->slid_on);
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Tile tile = game->board.tiles[cell];
        if (tile.item || tile.snake)
            hash = HASH_ALL(hash, cell, pieces[tile.item].code, tile.snake);
    }
    return hash;
}

static uint64_t add_level_rules(uint64_t hash, const Level *level) {
    hash = HASH_ALL(hash, level_twists(level), level->tick_ms, level->foods, level->survive_ms,
                    level->has_seed, level->has_seed ? level->seed : 0, level->rival_count);
    for (int i = 0; i < level->rival_count; i++)
        hash = hash_add(hash, level->rivals[i]);
    for (const FixedPiece *at = level->pieces; at < level->pieces + level->piece_count; at++)
        hash = HASH_ALL(hash, at->x, at->y, pieces[at->kind].is_item, pieces[at->kind].code);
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
    return level_has_rules(level) ? add_level_rules(hash, level) : hash;
}
