// Floors and walls. Ornaments on the floor are faint and lie on the corners between cells, so that
// none can be taken for a piece.
#include "scene/scenery/scenery.h"

#include "scene/art/art.h"

enum { MOST_DABS = 6 };
enum { SMALLEST_TILE = 6, SMALLEST_ADORNED = 12 }; // pixels

// clang-format off
static const Dab ornaments[SCENERY_COUNT][2][MOST_DABS] = {
    [SCENERY_COURTYARD] = {
        {{'L', 'x', -24, 0, -20, 0, 13}, {'L', 'x', 20, 0, 24, 0, 13},
         {'L', 'x', 0, -24, 0, -20, 13}, {'L', 'x', 0, 20, 0, 24, 13}},
        {{'T', 'x', 0, -24, 0, 0, 24}, {'T', 'x', 0, 24, 0, 0, 24}}},
    [SCENERY_MEADOW] = { // grass, a flower
        {{'T', 'x', -34, -14, -12, 24, 9}, {'T', 'x', 2, -34, 0, 24, 9},
         {'T', 'x', 34, -18, 12, 24, 9}},
        {{'L', 'x', -22, -7, -22, -7, 16}, {'L', 'x', 0, -23, 0, -23, 16},
         {'L', 'x', 22, -7, 22, -7, 16}, {'L', 'x', 14, 19, 14, 19, 16},
         {'L', 'x', -14, 19, -14, 19, 16}, {'L', 'y', 0, 0, 0, 0, 13}}},
    [SCENERY_SHORE] = { // ripples, a shell
        {{'L', 'x', -38, -10, 8, -10, 5}, {'L', 'x', -8, 12, 38, 12, 5},
         {'L', 'x', 24, -10, 28, -10, 5}},
        {{'T', 'x', 0, 34, 0, -4, 34}, {'L', 'x', -19, -6, 19, -6, 16}, {'L', 'x', 0, -14, 0, -14, 18},
         {'L', 'x', -10, 30, 10, 30, 6}, {'L', '+', -3, 18, -13, -14, 3}, {'L', '+', 3, 18, 13, -14, 3}}},
    [SCENERY_CAVERNS] = { // pebbles, crystals
        {{'L', 'x', -20, 8, -10, 8, 13}, {'L', 'x', 20, 14, 22, 14, 8}, {'L', 'x', 12, -12, 12, -12, 6}},
        {{'T', '-', -34, -10, -14, 28, 13}, {'T', '-', 34, -2, 16, 28, 12},
         {'T', 'x', 0, -42, 0, 28, 18}, {'T', '+', 0, -42, -6, 28, 6}}},
    [SCENERY_PEAKS] = { // a snowflake, a pine
        {{'L', 'x', 0, -28, 0, 28, 4}, {'L', 'x', -24, -14, 24, 14, 4},
         {'L', 'x', -24, 14, 24, -14, 4}},
        {{'L', 'd', 0, 20, 0, 38, 5}, {'T', 'x', 0, -24, 0, 28, 32}, {'T', 'x', 0, -46, 0, 2, 23},
         {'T', 'w', 0, -46, 0, -24, 11}}},
    [SCENERY_STARS] = { // far stars, a near one
        {{'L', 'x', -22, 10, -22, 10, 7}, {'L', 'x', 8, -20, 8, -20, 5}, {'L', 'x', 26, 18, 26, 18, 4}},
        {{'T', 'x', 0, -38, 0, 0, 9}, {'T', 'x', 0, 38, 0, 0, 9}, {'L', 'x', -22, 0, 22, 0, 3},
         {'L', '+', 0, 0, 0, 0, 9}}},
};
// clang-format on

void draw_ornament(Canvas *canvas, Scenery scenery, int which, Vec at, float size, Rgb colour) {
    const Dab *dabs = ornaments[scenery][which];
    int count = 0;
    while (count < MOST_DABS && dabs[count].shape)
        count++;
    draw_dabs(&(Stage){.canvas = canvas, .look = canvas->look},
              &(Figure){.at = at, .size = size, .colour = colour}, dabs, count);
}

// Tiles vary a little in shade, as if each had been fired apart.
static void draw_tile(Canvas *canvas, Point at, Box box) {
    const Look *look = canvas->look;
    if (scenery_dice(at) < 13)
        draw_veil(canvas, box, 0, look->field_alt, 0.42F);
}

static void draw_floor_ornament(Canvas *canvas, Point at, Box box) {
    const Look *look = canvas->look;
    int which = scenery_ornament(look->scenery, at);
    if (which < 0)
        return;
    float opacity = canvas->opacity;
    bool blooms = which || look->scenery == SCENERY_COURTYARD;
    canvas->opacity *= blooms ? 0.34F : 0.7F;
    draw_ornament(canvas, look->scenery, which, (Vec){box.x, box.y}, box.width * 0.58F,
                  blooms ? look->bloom : look->grid);
    canvas->opacity = opacity;
}

static void draw_each_cell(Canvas *canvas, Box area, Vec origin, float cell,
                           void (*draw)(Canvas *, Point, Box)) {
    // Counting from a multiple of every pattern's period keeps the numbers positive.
    enum { FAR = 1200 };
    Point first = {(int)floorf((area.x - origin.x) / cell),
                   (int)floorf((area.y - origin.y) / cell)};
    for (int y = first.y; origin.y + y * cell <= area.y + area.height; y++)
        for (int x = first.x; origin.x + x * cell <= area.x + area.width; x++)
            draw(canvas, (Point){x + FAR, y + FAR},
                 (Box){origin.x + x * cell, origin.y + y * cell, cell, cell});
}

static void draw_joints(Canvas *canvas, Box area, Vec origin, float cell) {
    float half = floorf(cell / 24), width = MAX(1, 2 * half);
    Rgb colour = canvas->look->field_alt;
    for (int i = (int)ceilf((area.x - origin.x) / cell); origin.x + i * cell < area.x + area.width;
         i++)
        draw_box(canvas, (Box){origin.x + i * cell - half, area.y, width, area.height}, 0, colour);
    for (int i = (int)ceilf((area.y - origin.y) / cell); origin.y + i * cell < area.y + area.height;
         i++)
        draw_box(canvas, (Box){area.x, origin.y + i * cell - half, area.width, width}, 0, colour);
}

void draw_tiled_floor(Canvas *canvas, Box area, Vec origin, float cell) {
    draw_box(canvas, area, 0, canvas->look->field);
    if (!canvas->look->scenery || cell < SMALLEST_TILE)
        return;
    if (cell >= SMALLEST_ADORNED)
        draw_each_cell(canvas, area, origin, cell, draw_tile);
    draw_joints(canvas, area, origin, cell);
    if (cell >= SMALLEST_ADORNED)
        draw_each_cell(canvas, area, origin, cell, draw_floor_ornament);
}

void draw_wall_ornament(const Stage *stage, Cell cell) {
    const Look *look = stage->look;
    int dice = scenery_dice(board_point(&stage->game->board, cell));
    if (look->scenery <= SCENERY_COURTYARD || stage->cell < SMALLEST_ADORNED || dice >= 36)
        return;
    bool blooms = dice < (look->scenery == SCENERY_SHORE ? 4 : 14);
    // A pine is darker than the rock that it stands on, and the rest are lighter.
    Rgb bloom = look->scenery == SCENERY_PEAKS ? mix(look->bloom, BLACK, 0.3F) : look->bloom;
    draw_ornament(stage->canvas, look->scenery, blooms,
                  beside(stage_centre(stage, cell), stage->cell, dice % 5 * 4 - 8, -8),
                  stage->cell * 0.62F, blooms ? bloom : mix(look->wall, WHITE, 0.25F));
}
