// The inks and dabs that pictures are made of.
#include "scene/art/art.h"

Rgb ink_colour(const Look *look, char ink, Rgb colour) {
    // clang-format off
    switch (ink) {
    case '+': return mix(colour, WHITE, 0.65F);
    case '-': return mix(colour, BLACK, 0.35F);
    case '#': return BLACK;
    case 'w': return WHITE;
    case 'g': return 0x50D050;
    case 'b': return 0xD9A05B;
    case 'd': return 0x7E4A22;
    case 's': return is_light(look->field) ? 0x465268 : 0xB4C0D4;
    case 'y': return GOLD;
    case 'r': return look->food;
    case 'f': return look->field;
    default:  return colour;
    }
    // clang-format on
}

static Vec place(const Figure *figure, int x, int y) {
    Vec ahead = vec_of_direction(figure->facing), right = {-ahead.y, ahead.x};
    float unit = figure->size / 100;
    return vec_along(vec_along(figure->at, right, x * unit), ahead, -y * unit);
}

void draw_dabs(const Stage *stage, const Figure *figure, const Dab *dabs, int count) {
    float unit = figure->size / 100;
    for (const Dab *dab = dabs; dab < dabs + count; dab++) {
        Vec a = place(figure, dab->x, dab->y), b = place(figure, dab->x2, dab->y2);
        Rgb colour = ink_colour(stage->look, dab->ink, figure->colour);
        float radius = dab->radius * unit;
        if (dab->shape == 'L')
            draw_line(stage->canvas, a, b, MAX(0.5F, radius), colour);
        else if (dab->shape == 'T')
            draw_triangle(stage->canvas, a, place(figure, dab->x2 - dab->radius, dab->y2),
                          place(figure, dab->x2 + dab->radius, dab->y2), colour);
        else if (dab->shape == 'O')
            draw_ring(stage->canvas, a, radius, MAX(1, dab->x2 * unit), colour);
        else
            draw_box(stage->canvas,
                     (Box){MIN(a.x, b.x), MIN(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)},
                     stage->look->style->is_soft ? radius : 0, colour);
    }
}

float stage_wave(const Stage *stage, int ticks) {
    if (!stage->glides)
        return 0;
    return sinf((stage->game->tick % (uint32_t)ticks + stage->progress - 1) * 2 * PI / ticks);
}
