#include "engine/forks.h"

// With no `bytes`, it only measures.
typedef struct {
    char *bytes;
    size_t used;
} Block;

static void *carve(Block *block, size_t count, size_t size) {
    void *part = block->bytes ? block->bytes + block->used : NULL;
    block->used += (count * size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return part;
}

// Points `game` at arrays of its own, and returns the place for the game itself.
static Game *carve_game(Block *block, Game *game) {
    size_t cells = (size_t)game->board.cell_count;
    for (int i = 0; i < game->body_count; i++)
        game->snakes[i].ring = carve(block, game->snakes[i].mask + (size_t)1, sizeof(Link));
    game->board.tiles = carve(block, cells, sizeof(Tile));
    // Only a twist adds items to the foods and a level's own.
    size_t items = (size_t)game->rules.foods + (size_t)game->rules.level.piece_count;
    game->items = carve(block, game->twist_count ? cells : items, sizeof(Item));

    Game *place = carve(block, 1, sizeof *game);

    game->twist_words = carve(block, (size_t)game->twist_word_count, sizeof(int32_t));
    if (game->board.stacks)
        game->board.stacks = carve(block, cells, sizeof(Stack));
    return place;
}

size_t game_fork_bytes(const Game *model) {
    Block block = {0};
    Game game = *model;
    carve_game(&block, &game);
    // An odd number of lines spreads the same field of many games over all of the cache.
    return block.used | CACHE_LINE;
}

Game *game_fork(void *memory, const Game *model) {
    Game game = *model, *fork = carve_game(&(Block){memory, 0}, &game);
    *fork = game;
    game_copy(fork, model);
    return fork;
}
