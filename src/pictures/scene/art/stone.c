// Walls, blocks and statues.
#include "scene/art/art.h"

enum { STONE = 0x9A9FA6 };

// Brickwork, so that a wall is not just a snake of another colour.
static void draw_wall(const Stage *stage, const Figure *figure) {
    Box box = stage_box(stage, figure->cell);
    Rgb mortar = mix(stage->look->wall, stage->look->field, 0.55F);
    float line = floorf(box.width / 16 + 0.5F), half = floorf(box.width / 2);
    draw_box(stage->canvas, box, 0, stage->look->wall);
    for (int row = 0; row < 2 && line > 0; row++) {
        float y = box.y + row * half;
        draw_box(stage->canvas, (Box){box.x, y, box.width, line}, 0, mortar);
        draw_box(stage->canvas, (Box){box.x + row * half, y, line, half + row}, 0, mortar);
    }
}

static float rounding(const Stage *stage) {
    return stage->look->style->is_soft && stage->cell >= 8 ? stage->cell * 0.22F : 0;
}

// Returns its top face.
static Box draw_slab(const Stage *stage, Box box, Rgb colour) {
    Box face = box_inset(box, box.width * 0.05F, box.width * 0.05F);
    draw_box(stage->canvas, face, rounding(stage), mix(colour, BLACK, 0.3F));
    face.height *= 0.88F;
    draw_box(stage->canvas, face, rounding(stage), colour);
    return face;
}

static void draw_block(const Stage *stage, const Figure *figure) {
    Box box = stage_box(stage, figure->cell), face = draw_slab(stage, box, stage->look->wall);
    draw_outline(stage->canvas, box_inset(face, box.width * 0.2F, box.width * 0.18F),
                 rounding(stage) / 3, box.width * 0.06F,
                 mix(stage->look->wall, stage->look->field, 0.5F));
}

static void draw_statue(const Stage *stage, const Figure *figure) {
    static const signed char cracks[][4] = {{5, -42, -8, -15}, {-8, -15, 8, 3},
                                            {8, 3, -6, 38},    {8, 3, 40, 12},
                                            {-8, -15, -40, 0}, {-2, 24, -30, 32}};
    draw_slab(stage, stage_box(stage, figure->cell), STONE);
    int count = figure->piece == PIECE_CRACKED ? COUNT_OF(cracks)
                : figure->piece == PIECE_WORN  ? 2
                                               : 0;
    for (int i = 0; i < count; i++)
        draw_line(stage->canvas, beside(figure->at, figure->size, cracks[i][0], cracks[i][1]),
                  beside(figure->at, figure->size, cracks[i][2], cracks[i][3]),
                  MAX(0.5F, figure->size * 0.03F), mix(STONE, BLACK, 0.65F));
}

// clang-format off
const Art wall_art = {draw_wall, .lcd = "xxxxx" "xxxxx" "xxxxx" "xxxxx" "xxxxx"};
const Art block_art = {draw_block, .lcd = "xxxxx" "x...x" "x.x.x" "x...x" "xxxxx"};
const Art statue_art = {draw_statue, .lcd = "xxxxx" "xx.xx" "x.x.x" "xx.xx" "xxxxx", .letters = "&"};
const Art worn_art = {draw_statue, .lcd = "x.x.x" ".x.x." "x.x.x" ".x.x." "x.x.x", .letters = "%"};
const Art cracked_art = {draw_statue, .lcd = "x...x" "..x.." "x...x" "..x.." "x...x", .letters = ":"};
// clang-format on
