// The rounded style's walls and things to eat. Other styles borrow those that they lack.
#include "scene/styles/serpent.h"

enum { LEAF = 0x3FA34D, STALK = 0x6B4226, STONE = 0x9A9FA6, INK = 0x1B1B24 };

// A point so many hundredths of `size` from another.
static Vec near(Vec at, float size, int x, int y) {
    return vec_along(at, (Vec){x, y}, size / 100);
}

void draw_apple(Canvas *canvas, Vec at, float size, Rgb colour) {
    for (int side = -1; side <= 1; side += 2)
        draw_taper(canvas, near(at, size, side * 11, 2), size * 0.31F, near(at, size, side * 9, 12),
                   size * 0.3F, colour);
    draw_line(canvas, near(at, size, 0, -23), near(at, size, -4, -41), size * 0.035F, STALK);
    draw_taper(canvas, near(at, size, 13, -38), size * 0.085F, near(at, size, 30, -46),
               size * 0.02F, LEAF);
    draw_taper(canvas, near(at, size, -19, -11), size * 0.065F, near(at, size, -25, 2),
               size * 0.035F, mix(colour, WHITE, 0.6F));
}

static void draw_skull(Canvas *canvas, Vec at, float size, Rgb colour) {
    Rgb hollow = is_light(canvas->look->field) ? WHITE : INK;
    draw_disc(canvas, near(at, size, 0, -7), size * 0.38F, colour);
    for (int tooth = -1; tooth <= 1; tooth++)
        draw_line(canvas, near(at, size, tooth * 16, 15), near(at, size, tooth * 16, 37),
                  size * 0.068F, colour);
    for (int side = -1; side <= 1; side += 2)
        draw_disc(canvas, near(at, size, side * 15, -5), size * 0.1F, hollow);
    draw_triangle(canvas, near(at, size, 0, 7), near(at, size, -6, 18), near(at, size, 6, 18),
                  hollow);
}

static void draw_beetle(Canvas *canvas, Vec at, float size, Rgb colour, float step) {
    Rgb limb = is_light(canvas->look->field) ? INK : mix(colour, WHITE, 0.4F);
    for (int leg = 0; leg < 6; leg++) {
        int side = leg % 2 ? 1 : -1, row = leg / 2 - 1,
            stride = (int)(step * (row ? 5 : -5) * side);
        draw_line(canvas, near(at, size, 0, 5), near(at, size, side * 40, 8 + row * 24 + stride),
                  size * 0.03F, limb);
    }
    for (int side = -1; side <= 1; side += 2)
        draw_line(canvas, near(at, size, 0, -22), near(at, size, side * 17, -46), size * 0.025F,
                  limb);
    draw_disc(canvas, near(at, size, 0, -22), size * 0.16F, limb);
    draw_line(canvas, near(at, size, 0, 5), near(at, size, 0, 13), size * 0.28F, colour);
    draw_line(canvas, near(at, size, 0, -20), near(at, size, 0, 38), size * 0.018F, INK);
    for (int spot = 0; spot < 4; spot++)
        draw_disc(canvas, near(at, size, spot % 2 ? 13 : -13, spot / 2 * 20), size * 0.05F, INK);
}

void draw_round_item(const Stage *stage, const Item *item, Vec at, float size) {
    const Look *look = stage->look;
    if (item->kind == OCCUPANT_POISON)
        draw_skull(stage->canvas, at, size, look->poison);
    else if (item->kind == OCCUPANT_BONUS)
        draw_beetle(stage->canvas, at, size, look->bonus,
                    stage->glides ? sinf(2 * PI * stage->progress) : 0);
    else
        draw_apple(stage->canvas, at, size, look->food);
}

static void draw_item(const Stage *stage, const Item *item, Vec at, float size) {
    if (item->kind != OCCUPANT_BONUS)
        draw_line(stage->canvas, near(at, size, -17, 38), near(at, size, 17, 38), size * 0.11F,
                  mix(stage->look->field_alt, BLACK, 0.17F));
    // Food breathes, in time with the ticks so that it rests when they do.
    float breath = sinf((stage->game->tick % 10 + stage->progress - 1) * PI / 5);
    bool breathes = stage->glides && item->kind == OCCUPANT_FOOD;
    draw_round_item(stage, item, at, size * (breathes ? 1.06F + 0.05F * breath : 1.06F));
}

void draw_stone(const Stage *stage, Box box, Ground ground, float radius) {
    static const signed char cracks[][4] = {{5, -42, -8, -15}, {-8, -15, 8, 3},
                                            {8, 3, -6, 38},    {8, 3, 40, 12},
                                            {-8, -15, -40, 0}, {-2, 24, -30, 32}};
    Canvas *canvas = stage->canvas;
    Rgb colour = ground == GROUND_BLOCK ? stage->look->wall : STONE;
    Box face = box_inset(box, box.width * 0.05F, box.width * 0.05F);
    draw_box(canvas, face, radius, mix(colour, BLACK, 0.3F));
    face.height *= 0.88F;
    draw_box(canvas, face, radius, colour);
    if (ground == GROUND_BLOCK)
        draw_outline(canvas, box_inset(face, box.width * 0.2F, box.width * 0.18F), radius / 3,
                     box.width * 0.06F, mix(colour, stage->look->field, 0.5F));
    int count = ground == GROUND_CRACKED ? COUNT_OF(cracks) : ground == GROUND_WORN ? 2 : 0;
    for (int i = 0; i < count; i++)
        draw_line(canvas, near(box_centre(box), box.width, cracks[i][0], cracks[i][1]),
                  near(box_centre(box), box.width, cracks[i][2], cracks[i][3]),
                  MAX(0.5F, box.width * 0.03F), mix(colour, BLACK, 0.65F));
}

static bool is_wall_at(const Board *board, Point at) {
    Cell cell = board_cell(board, at);
    return cell != CELL_NONE && board->tiles[cell].ground == GROUND_WALL;
}

// A wall at the edge runs on under the border, so that no floor shows at its corners.
static Box past_edges(const Board *board, Point at, Box box, float reach) {
    cut_left(&box, at.x == 0 ? -reach : 0);
    cut_right(&box, at.x == board->width - 1 ? -reach : 0);
    cut_top(&box, at.y == 0 ? -reach : 0);
    cut_bottom(&box, at.y == board->height - 1 ? -reach : 0);
    return box;
}

// Walls run together, with round corners and a darker front where they end.
static void draw_solid(const Stage *stage, Cell cell, Ground ground) {
    Canvas *canvas = stage->canvas;
    const Board *board = &stage->game->board;
    Box box = stage_box(stage, cell);
    float radius = stage->cell < 8 ? 0 : stage->cell * 0.22F;
    if (ground != GROUND_WALL) {
        draw_stone(stage, box, ground, radius);
        return;
    }
    Rgb top = stage->look->wall, front = mix(top, BLACK, 0.28F);
    Point at = board_point(board, cell), left = point_step(at, DIR_LEFT);
    box = past_edges(board, at, box, 2 * radius);
    float lip = roundf(radius * 0.7F);
    bool ends = !is_wall_at(board, point_step(at, DIR_DOWN));
    if (ends && lip > 0)
        draw_box(canvas, box, radius, front);
    draw_box(canvas, (Box){box.x, box.y, box.width, box.height - (ends ? lip : 0)}, radius, top);
    if (radius > 0 && is_wall_at(board, point_step(at, DIR_UP)))
        draw_box(canvas, (Box){box.x, box.y - radius, box.width, 2 * radius}, 0, top);
    if (radius > 0 && is_wall_at(board, left)) {
        bool left_ends = !is_wall_at(board, point_step(left, DIR_DOWN));
        Box seam = {box.x - radius, box.y, 2 * radius, box.height};
        draw_box(canvas, seam, 0, top);
        seam = cut_bottom(&seam, lip);
        if (left_ends)
            draw_box(canvas, (Box){seam.x, seam.y, radius, lip}, 0, front);
        if (ends)
            draw_box(canvas, (Box){box.x, seam.y, radius, lip}, 0, front);
    }
}

const Painter smooth_painter = {1, draw_plain_border, draw_solid, draw_item, draw_serpent};
