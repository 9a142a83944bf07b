// A mine, and the same once it is lit.
#include "scene/art/art.h"

// clang-format off
static const Dab mine[] = {
    {'L', 's', 0, -40, 0, 40, 6}, {'L', 's', -40, 0, 40, 0, 6},
    {'L', 's', -29, -29, 29, 29, 6}, {'L', 's', -29, 29, 29, -29, 6},
    {'L', 's', 0, 0, 0, 0, 32}, {'L', 'x', 0, 0, 0, 0, 15}, {'L', '+', -4, -4, -4, -4, 5},
};

static const Dab bomb[] = {
    {'L', 's', 8, -8, 20, -22, 11}, {'L', 's', -3, 7, -3, 7, 35},
    {'L', '#', -3, 7, -3, 7, 30}, {'L', 'w', -18, -2, -12, -9, 5},
};
// clang-format on

static void draw_mine(const Stage *stage, const Figure *figure) {
    DRAW_DABS(stage, figure, mine);
}

// The spark eats its way down the cord, and the bomb throbs faster near the end.
static void draw_fuse(const Stage *stage, const Figure *figure) {
    Figure swollen = *figure;
    swollen.size *= 1 + 0.1F * figure->spent * stage_wave(stage, figure->spent > 0.6F ? 2 : 4);
    Vec root = beside(figure->at, figure->size, 22, -24);
    Vec spark =
        vec_along(root, (Vec){0.55F, -0.8F}, figure->size * (0.42F - 0.36F * figure->spent));
    draw_line(stage->canvas, root, spark, figure->size * 0.045F, ink_colour(stage->look, 'd', 0));
    DRAW_DABS(stage, &swollen, bomb);
    float angle = stage_wave(stage, 3);
    draw_star(stage->canvas, spark, figure->size * 0.24F, angle, 0xFF7A1E);
    draw_star(stage->canvas, spark, figure->size * 0.15F, -angle, GOLD);
}

// clang-format off
const Art mine_art = {
    draw_mine,
    .sprite =
        "....ss...."
        ".s..ss..s."
        "..ssssss.."
        "..ssxxss.."
        "sssx+xxsss"
        "sssxxxxsss"
        "..ssxxss.."
        "..ssssss.."
        ".s..ss..s."
        "....ss....",
    .lcd = "x.x.x" ".xxx." "xx.xx" ".xxx." "x.x.x",
    .tune = {{{120, 70, 196, 147, 0.3F, 0.3F},
              {210, 40, 1245, 1245, 0.12F, 0}}},
};

const Art fuse_art = {
    draw_fuse,
    .sprite =
        ".......y.y"
        "......bby."
        ".....b.y.y"
        "..ssss...."
        ".s####s..."
        "s#w####s.."
        "sw#####s.."
        "s######s.."
        ".s####s..."
        "..ssss....",
    .lcd = "...xx" "..x.." ".xxx." ".xxx." ".xxx.",
    .tune = {{{0, 420, 5200, 7000, 0.16F, NOISE},
              {0, 70, 1319, 1319, 0.2F, 0.2F},
              {130, 70, 1319, 1319, 0.2F, 0.2F}}},
    .burst = BURST_BLAST,
};
// clang-format on
