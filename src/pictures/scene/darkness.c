// The dark: cells that the rules hide are covered, and the rest fade toward them.
#include "scene/stage.h"

// In the soft looks a cell is shaded in this many strips, each of runs of one level.
enum { STRIPS = 6, LEVELS = 20, MAX_LAMPS = 12 };

// How dark it is at the edge of what the rules show: never so dark as to hide it.
static const float edge_gloom = 0.72F;

typedef struct {
    Vec at;
    float reach, steepness;
} Lamp;

typedef struct {
    Lamp list[MAX_LAMPS];
    int count;
} Lamps;

// How far a point is beyond the edge of a light, in cells.
static float beyond_light(const Stage *stage, Vec at, const Lamp *lamp) {
    const Board *board = &stage->game->board;
    float x = fabsf(at.x - lamp->at.x) / stage->cell, y = fabsf(at.y - lamp->at.y) / stage->cell;
    if (board->wraps) {
        x = MIN(x, fabsf(board->width - x));
        y = MIN(y, fabsf(board->height - y));
    }
    return sqrtf(x * x + y * y) - lamp->reach - 0.5F;
}

static void add_if_near(const Stage *stage, Lamps *lamps, Vec at, Lamp lamp) {
    if (lamps->count < MAX_LAMPS && beyond_light(stage, at, &lamp) < 1.8F)
        lamps->list[lamps->count++] = lamp;
}

static Lamps lamps_near(const Stage *stage, Vec at) {
    const Game *game = stage->game;
    Lamps lamps = {.count = 0};
    for (const Snake *snake = game->snakes; snake < game->snakes + game->body_count; snake++)
        if (snake->alive)
            add_if_near(stage, &lamps, at, (Lamp){stage_head(stage, snake), HEAD_LIGHT, 1});
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (pieces[item->kind].glows)
            add_if_near(stage, &lamps, at,
                        (Lamp){stage_centre(stage, item->cell), FOOD_LIGHT, 1.7F});
    return lamps;
}

static float beyond_lamps(const Stage *stage, const Lamps *lamps, Vec at) {
    float beyond = 2;
    for (const Lamp *lamp = lamps->list; lamp < lamps->list + lamps->count; lamp++)
        beyond = MIN(beyond, lamp->steepness * beyond_light(stage, at, lamp));
    return beyond;
}

// The glow goes on a little past what is shown, over bare floor, so that it has no corners.
static int level_at(const Stage *stage, const Lamps *lamps, Vec at) {
    return (int)(LEVELS * ease((beyond_lamps(stage, lamps, at) + 2) / 3.1F) + 0.5F);
}

static void shade_softly(const Stage *stage, Cell cell, const Lamps *lamps, Rgb night) {
    Box box = stage_box(stage, cell);
    if (!game_shows(stage->game, cell))
        draw_box(stage->canvas, box, 0, stage->look->field);
    int strips = (int)CLAMP(stage->cell / 4, 1, STRIPS);
    float step = stage->cell / strips;
    for (int row = 0; row < strips; row++) {
        int levels[STRIPS];
        for (int i = 0; i < strips; i++)
            levels[i] = level_at(stage, lamps,
                                 (Vec){box.x + (i + 0.5F) * step, box.y + (row + 0.5F) * step});
        for (int i = 0, run; i < strips; i += run) {
            for (run = 1; i + run < strips && levels[i + run] == levels[i];)
                run++;
            if (levels[i] > 0)
                draw_veil(stage->canvas,
                          (Box){box.x + i * step, box.y + row * step, run * step, step}, 0, night,
                          (float)levels[i] / LEVELS);
        }
    }
}

// Returns false if the cell is wholly dark, and has drawn nothing.
static bool shade(const Stage *stage, Cell cell, Rgb night) {
    bool is_soft = stage->look->style->is_soft;
    if (!is_soft && !game_shows(stage->game, cell))
        return false;
    Vec at = stage_centre(stage, cell);
    Lamps lamps = lamps_near(stage, at);
    if (lamps.count == 0)
        return false;
    if (is_soft)
        shade_softly(stage, cell, &lamps, night);
    else
        draw_veil(stage->canvas, stage_box(stage, cell), 0, night,
                  edge_gloom * ease(1 + beyond_lamps(stage, &lamps, at) / 2.5F));
    return true;
}

void draw_darkness(const Stage *stage) {
    const Game *game = stage->game;
    if (!(game->traits & TRAIT_HIDES) || game->status != STATUS_PLAYING)
        return;
    // On a black field, the dark is a grey fog: else it would look like open floor.
    Rgb night = stage->look->field == BLACK ? 0x242428 : mix(stage->look->page, BLACK, 0.72F);
    for (int y = stage->first.y; y <= stage->last.y; y++) {
        Box run = {0};
        for (int x = stage->first.x; x <= stage->last.x; x++) {
            Cell cell = y * game->board.width + x;
            bool is_dark = !shade(stage, cell, night);
            if (is_dark && run.width == 0)
                run = stage_box(stage, cell);
            else if (is_dark)
                run.width += stage->cell;
            if (run.width > 0 && (!is_dark || x == stage->last.x)) {
                draw_box(stage->canvas, run, 0, night);
                run.width = 0;
            }
        }
    }
}
