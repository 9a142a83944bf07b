#include "scene/medal.h"

static void draw_outline_of(Canvas *canvas, Medal medal, Vec at, float radius, Rgb colour) {
    if (medal == MEDAL_GOLD)
        draw_star(canvas, at, radius * 1.2F, 0, colour);
    else if (medal == MEDAL_SILVER)
        draw_diamond(canvas, at, radius * 1.14F, colour);
    else
        draw_disc(canvas, at, radius * 0.86F, colour);
}

void draw_medal(Canvas *canvas, Medal medal, Vec at, float size) {
    if (!medal)
        return;
    Rgb metal = medal_colour(canvas->look, medal);
    bool is_flat = look_is_monochrome(canvas->look);
    Rgb rim = is_flat ? canvas->look->page : mix(metal, BLACK, 0.45F);
    draw_outline_of(canvas, medal, at, size * 0.5F, rim);
    draw_outline_of(canvas, medal, at, size * 0.42F, metal);
    draw_outline_of(canvas, medal, at, size * 0.22F, is_flat ? rim : mix(metal, WHITE, 0.55F));
}

void draw_medal_on_ribbon(Canvas *canvas, Medal medal, Box box) {
    float size = box.height * 0.7F;
    Vec at = {box.x + box.width / 2, box.y + size * 0.58F};
    for (int side = -1; side <= 1; side += 2) {
        Rgb colour = mix(canvas->look->food, canvas->look->page, side < 0 ? 0.25F : 0);
        draw_triangle(canvas, vec_along(at, (Vec){0, -0.3F}, size),
                      vec_along(at, (Vec){side * 0.46F, 0.66F}, size),
                      vec_along(at, (Vec){side * 0.08F, 0.8F}, size), colour);
    }
    draw_medal(canvas, medal, at, size);
}
