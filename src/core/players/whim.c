#include "players/whim.h"

#include "engine/hash.h"

int whim(const Game *game, int snake, Whim topic, int bound) {
    uint64_t hash = hash_add(hash_add(HASH_START, topic), game->tick);
    hash = hash_add(hash, snake_cell(&game->snakes[snake], 0));
    for (int i = 0; i < game->item_count; i++)
        if (game->items[i].kind == PIECE_FOOD)
            hash = hash_add(hash, game->items[i].cell);
    return (int)((hash >> 32) % (uint32_t)bound);
}
