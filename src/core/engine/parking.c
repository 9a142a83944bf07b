#include "engine/parking.h"

#include <assert.h>

static size_t whole_lines(size_t bytes) {
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

void parking_init(Parking *parking, Game *game, int count) {
    assert(game->is_plain);
    size_t cells = (size_t)game->board.cell_count, games = (size_t)count;
    size_t items_at =
        offsetof(Parked, chunk_free) + (cells + CHUNK_CELLS - 1) / CHUNK_CELLS * sizeof(int);
    // Only a twist adds items to the foods and a level's own.
    size_t items = (size_t)game->rules.foods + (size_t)game->rules.level.piece_count;
    parking->ring_size = game->snakes[0].mask + 1;
    parking->stride = whole_lines(items_at + items * sizeof(Item));
    parking->memory = allocate(games + 2, parking->stride);
    parking->places = parking->memory + -(uintptr_t)parking->memory % CACHE_LINE;
    parking->tiles = allocate(games + 2, cells * sizeof(Tile));
    parking->rings = allocate(games, parking->ring_size * sizeof(Link));
    parking->game = game;
    parking->count = count;
    for (size_t i = 0; i < games; i++) {
        Parked *parked = parking_place(parking, (ptrdiff_t)i);
        parked->tiles = parking->tiles + (i + 1) * cells;
        parked->items = (Item *)(void *)((char *)parked + items_at);
    }

    // The game's own state waits after the others.
    Parked *own = parking_place(parking, count);
    parking_keep(parking, own);
    own->tiles = game->board.tiles;
    own->items = game->items;
}

void parking_reset(const Parking *parking, Parked *parked, uint32_t seed) {
    Game *game = parking->game;
    game->snakes[0].ring = parked->short_ring;
    game->snakes[0].mask = SHORT_RING - 1;
    assert(mode_get(game->rules.mode)->length <= SHORT_RING);
    game_reset(game, seed);
}

void parking_lengthen_ring(const Parking *parking, Parked *parked) {
    size_t index = (size_t)((char *)parked - parking->places) / parking->stride;
    Snake longer = {.ring = parking->rings + index * parking->ring_size,
                    .mask = parking->ring_size - 1};
    snake_copy(&longer, &parking->game->snakes[0]);
    parking->game->snakes[0] = longer;
}

void parking_release(Parking *parking) {
    if (parking->game)
        parking_take(parking, parking_place(parking, parking->count));
    free(parking->memory);
    free(parking->tiles);
    free(parking->rings);
}
