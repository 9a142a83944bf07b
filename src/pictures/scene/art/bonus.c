#include "scene/art/art.h"

static void draw_beetle(Canvas *canvas, Vec at, float size, Rgb colour, float step) {
    Rgb limb = is_light(canvas->look->field) ? INK : mix(colour, WHITE, 0.4F);
    for (int leg = 0; leg < 6; leg++) {
        int side = leg % 2 ? 1 : -1, row = leg / 2 - 1,
            stride = (int)(step * (row ? 5 : -5) * side);
        draw_line(canvas, beside(at, size, 0, 5),
                  beside(at, size, side * 40, 8 + row * 24 + stride), size * 0.03F, limb);
    }
    for (int side = -1; side <= 1; side += 2)
        draw_line(canvas, beside(at, size, 0, -22), beside(at, size, side * 17, -46), size * 0.025F,
                  limb);
    draw_disc(canvas, beside(at, size, 0, -22), size * 0.16F, limb);
    draw_line(canvas, beside(at, size, 0, 5), beside(at, size, 0, 13), size * 0.28F, colour);
    draw_line(canvas, beside(at, size, 0, -20), beside(at, size, 0, 38), size * 0.018F, INK);
    for (int spot = 0; spot < 4; spot++)
        draw_disc(canvas, beside(at, size, spot % 2 ? 13 : -13, spot / 2 * 20), size * 0.05F, INK);
}

static void draw(const Stage *stage, const Figure *figure) {
    draw_beetle(stage->canvas, figure->at, figure->size, stage->look->bonus,
                stage->glides ? sinf(2 * PI * stage->progress) : 0);
}

// clang-format off
const Art bonus_art = {
    draw,
    .sprite =
        "..+....+.."
        "...+..+..."
        "....++...."
        "+..xxxx..+"
        ".+xx--xx+."
        "..xx--xx.."
        "++xx--xx++"
        "..xx--xx.."
        ".+.xxxx.+."
        "+........+",
    .lcd = "x.x.x" ".xxx." "xxxxx" ".xxx." "x...x",
    .tune = {{{0, 90, 988, 988, 0.28F, 0.15F},
              {60, 90, 1319, 1319, 0.28F, 0.15F},
              {120, 220, 1976, 1976, 0.22F, 0.05F}}},
};
// clang-format on
