// Many games of the same rules, for whoever steps thousands in turn and would otherwise spend most
// of the time waiting for memory. A fork lies in one block of the caller's, and shares all that
// never changes with its model. So the model must outlive it, one thread must play them all, and
// it is never given to game_destroy().
#pragma once

#include "engine/game.h"

enum { CACHE_LINE = 64 };

// A whole number of cache lines.
size_t game_fork_bytes(const Game *model);

// Makes a copy of `model` within zeroed memory of that size.
Game *game_fork(void *memory, const Game *model);

// These ask the processor to fetch what a game is about to read, each by way of what the one before
// has fetched. A compiler drops a call to a function that does nothing else, unless it is inlined.
#define FETCH static inline __attribute__((always_inline)) void

// No more than the start of a large array.
FETCH fetch_bytes(const void *bytes, size_t size) {
    for (size_t at = 0; at < MIN(size, 16 * (size_t)CACHE_LINE); at += CACHE_LINE)
        __builtin_prefetch((const char *)bytes + at);
}

FETCH game_fetch_fields(const Game *game) {
    __builtin_prefetch(game);
    __builtin_prefetch(game->snakes);
    __builtin_prefetch(&game->snakes[0].flipped);
    __builtin_prefetch(&game->items);

    __builtin_prefetch(game->board.chunk_free);
}

FETCH game_fetch_body(const Game *game) {
    const Snake *snake = game->snakes;
    __builtin_prefetch(&snake->ring[(snake->head + 1) & snake->mask]);
    __builtin_prefetch(&snake->ring[(snake->head - 2) & snake->mask]);
    __builtin_prefetch(game->items);
}

FETCH game_fetch_tiles(const Game *game) {
    const Snake *snake = game->snakes;
    uintptr_t head = (uintptr_t)&game->board.tiles[snake->ring[snake->head & snake->mask].cell];
    __builtin_prefetch((void *)(head - CACHE_LINE));
    __builtin_prefetch((void *)head);
    __builtin_prefetch((void *)(head + CACHE_LINE));
}

// What game_reset() reads besides.
FETCH game_fetch_start(const Game *game) {
    fetch_bytes(game->board.tiles, (size_t)game->board.cell_count * sizeof(Tile));
    __builtin_prefetch(game->snakes[0].ring);
    __builtin_prefetch(game->meals);
    __builtin_prefetch(&game->bare_board);
    __builtin_prefetch(game->bare_board.chunk_free);
    __builtin_prefetch(&game->rules);
    __builtin_prefetch(&game->rules.has_level);
}
