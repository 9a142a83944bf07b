// The dark twist: cells that the rules hide are covered, and the rest fade toward them.
#include "scene/stage.h"

// How far a point is beyond the edge of a light, in cells.
static float beyond_light(const Stage *stage, Vec at, Vec lamp, int reach) {
    const Board *board = &stage->game->board;
    float x = fabsf(at.x - lamp.x) / stage->cell, y = fabsf(at.y - lamp.y) / stage->cell;
    if (board->wraps) {
        x = MIN(x, fabsf(board->width - x));
        y = MIN(y, fabsf(board->height - y));
    }
    return sqrtf(x * x + y * y) - reach - 0.5F;
}

// Light fades toward its edge, but never so far as to hide what the rules show.
static float gloom(const Stage *stage, Cell cell) {
    const Game *game = stage->game;
    Vec at = stage_centre(stage, cell);
    float beyond = 0;
    for (int i = 0; i < game->snake_count; i++) {
        if (!game->snakes[i].alive)
            continue;
        float head = beyond_light(stage, at, stage_head(stage, &game->snakes[i]), HEAD_LIGHT);
        beyond = MIN(beyond, head);
    }
    for (int i = 0; i < game->item_count; i++) {
        if (!pieces[game->items[i].kind].glows)
            continue;
        float food = beyond_light(stage, at, stage_centre(stage, game->items[i].cell), FOOD_LIGHT);
        beyond = MIN(beyond, 1.7F * food);
    }
    return 0.72F * ease(1 + beyond / 2.5F);
}

void draw_darkness(const Stage *stage) {
    const Game *game = stage->game;
    if (!twists_any(game->rules.twists, TRAIT_HIDES) || game->status != STATUS_PLAYING)
        return;
    // On a black field, the dark is a grey fog: else it would look like open floor.
    Rgb night = stage->look->field == BLACK ? 0x242428 : mix(stage->look->page, BLACK, 0.72F);
    for (int y = stage->first.y; y <= stage->last.y; y++) {
        Cell end = y * game->board.width + stage->last.x;
        for (Cell cell = y * game->board.width + stage->first.x; cell <= end; cell++) {
            Box box = stage_box(stage, cell);
            bool lit = game_shows(game, cell);
            for (; !lit && cell < end && !game_shows(game, cell + 1); cell++)
                box.width += stage->cell;
            draw_veil(stage->canvas, box, 0, night, lit ? gloom(stage, cell) : 1);
        }
    }
}
