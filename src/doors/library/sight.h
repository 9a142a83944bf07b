// What the first snake's player can see of a game. snake.h describes the planes.
#pragma once

#include "engine/game.h"
#include "library/public/snake.h"

enum { PLANE_COUNT = 2 };

// For any games of the same rules.
typedef struct {
    uint8_t *ground; // the planes of a plain game, but for its snake and its food
    uint8_t *whole;  // room for the planes of the board
} Sight;

// `sight` is zeroed, and needs releasing even if this runs out of memory.
void sight_init(Sight *sight, const Game *game);
void sight_release(Sight *sight);

// The bytes of one observation.
size_t sight_size(const Game *game, snake_view view);

void sight_observe(const Sight *sight, const Game *game, snake_view view, uint8_t *bytes);

// Turns a copy of the ground into the observation of a plain game's whole board. It asks none of
// the questions that only a twist or a rival raises.
static inline void sight_add_plain_game(const Game *game, uint8_t *kinds) {
    const Snake *snake = game->snakes;
    const Link *ring = snake->ring;
    uint32_t head = snake->head, mask = snake->mask, tail = head - (uint32_t)snake->length + 1;
    Direction heading = snake->heading;
    for (const Item *item = game->items, *end = item + game->item_count; item < end; item++)
        kinds[item->cell] = SNAKE_KIND_FOOD;
    int part = SNAKE_KIND_TAIL;
    for (uint32_t at = tail; at != head; at++, part = SNAKE_KIND_BODY)
        kinds[ring[at & mask].cell] = (uint8_t)(part + ring[at & mask].sides[0]);
    kinds[ring[head & mask].cell] = (uint8_t)(SNAKE_KIND_HEAD + heading);
}

// See SNAKE_ACTION_MASK.
unsigned sight_action_mask(const Game *game);
