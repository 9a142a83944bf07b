// Thousands of plain games of the same rules, played in turn by one Game. Most of a Game never
// changes, so the rest of each is parked in a few cache lines, one after another. As so many whole
// Games, they would spend most of their time waiting for memory.
#pragma once

#include "engine/game.h"

#include <string.h>

enum { CACHE_LINE = 64, SHORT_RING = 8 };

// All that game_copy() takes of a plain game, whose meals and incidents are always empty.
typedef struct {
    Link short_ring[SHORT_RING]; // spares a look at another page, until the snake outgrows it
    unsigned char fields[offsetof(Game, snakes)];
    Snake snake;
    Tile *tiles;
    Item *items;
    int free_count;
    int chunk_free[]; // and after them the items
} Parked;

typedef struct {
    Game *game; // that plays them
    int count;
    size_t stride;
    char *places, *memory;
    Tile *tiles; // with a spare board at each end, so that a prefetch may reach past its own
    Link *rings;
    uint32_t ring_size;
} Parking;

// Parks `count` games, each of which must be reset before it is played. `game` must be plain, and
// can be played for itself or destroyed only after parking_release(). `parking` is zeroed.
void parking_init(Parking *parking, Game *game, int count);

// Safe on a zeroed Parking, and on one whose parking_init() ran out of memory.
void parking_release(Parking *parking);

static inline Parked *parking_place(const Parking *parking, ptrdiff_t i) {
    return (Parked *)(void *)(parking->places + (size_t)i * parking->stride);
}

// In place of game_reset(), for a game that has been taken.
void parking_reset(const Parking *parking, Parked *parked, uint32_t seed);

// For parking_keep().
void parking_lengthen_ring(const Parking *parking, Parked *parked);

// Makes the parking's game the parked one, which is out of date from its next change until it is
// parked again.
static inline void parking_take(const Parking *parking, const Parked *parked) {
    Game *game = parking->game;
    memcpy(game, parked->fields, sizeof parked->fields);
    game->snakes[0] = parked->snake;
    game->items = parked->items;
    game->board.tiles = parked->tiles;
    game->board.free_count = parked->free_count;
    game->board.chunk_free[0] = parked->chunk_free[0];
    for (int i = 1; i * CHUNK_CELLS < game->board.cell_count; i++)
        game->board.chunk_free[i] = parked->chunk_free[i];
}

static inline void parking_keep(const Parking *parking, Parked *parked) {
    const Game *game = parking->game;
    if (game->snakes[0].length == SHORT_RING && game->snakes[0].ring == parked->short_ring)
        parking_lengthen_ring(parking, parked);
    memcpy(parked->fields, game, sizeof parked->fields);
    parked->snake = game->snakes[0];
    parked->free_count = game->board.free_count;
    parked->chunk_free[0] = game->board.chunk_free[0];
    for (int i = 1; i * CHUNK_CELLS < game->board.cell_count; i++)
        parked->chunk_free[i] = game->board.chunk_free[i];
}
