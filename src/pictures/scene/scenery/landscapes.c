// Each world's skyline. Places are parts of the box's width, and sizes parts of its height, so a
// wider box has the same things further apart, or more of them.
#include "scene/scenery/scenery.h"

#include "scene/effects.h"

typedef struct {
    Canvas *canvas;
    Box box;
    LandscapeInks ink;
} Land;

static Vec spot(const Land *land, float across, float up) {
    return (Vec){land->box.x + across * land->box.width, land->box.y + (1 - up) * land->box.height};
}

// Draws a row of things, about `gap` heights apart. Each gets its foot and a number from 0 to 1.
static void draw_row(const Land *land, float gap, Rgb colour,
                     void (*draw)(const Land *, Vec, float, Rgb)) {
    int count = (int)(land->box.width / (gap * land->box.height)) + 1;
    uint64_t key = (uint64_t)(gap * 1000);
    for (int i = 0; i <= count; i++)
        draw(land, spot(land, (i + 0.5F * scatter(key, 2 * i) - 0.25F) / count, 0),
             scatter(key, 2 * i + 1), colour);
}

static void draw_hill(const Land *land, Vec foot, float luck, Rgb colour) {
    float height = land->box.height, rise = colour == land->ink.far ? 0.4F : 0.17F;
    foot.y += height * (1.3F - rise - 0.2F * luck);
    draw_disc(land->canvas, foot, height * 1.3F, colour);
}

static void draw_tree(const Land *land, Vec foot, float luck, Rgb colour) {
    float size = land->box.height * (0.08F + 0.05F * luck);
    Vec crown = {foot.x, foot.y - 2.6F * size};
    draw_line(land->canvas, foot, crown, size * 0.16F, colour);
    draw_taper(land->canvas, crown, size, (Vec){crown.x, crown.y - size * 0.6F}, size * 0.75F,
               colour);
}

static void draw_cloud(const Land *land, Vec foot, float luck, Rgb colour) {
    float size = land->box.height * 0.055F;
    foot.y -= land->box.height * (0.66F + 0.18F * luck);
    draw_line(land->canvas, (Vec){foot.x - 2 * size, foot.y}, (Vec){foot.x + 2 * size, foot.y},
              size, colour);
    draw_disc(land->canvas, (Vec){foot.x - size / 2, foot.y - size * 0.7F}, size * 1.4F, colour);
}

static void draw_peak(const Land *land, Vec foot, float luck, Rgb colour) {
    float height = land->box.height * ((colour == land->ink.far ? 0.6F : 0.3F) + 0.3F * luck);
    Vec top = {foot.x, foot.y - height};
    draw_triangle(land->canvas, top, (Vec){foot.x - height, foot.y}, (Vec){foot.x + height, foot.y},
                  colour);
    // The snow hangs down in two points.
    for (int side = -1; side <= 1; side += 2)
        draw_triangle(land->canvas, top, vec_along(top, (Vec){side, 1}, height * 0.32F),
                      vec_along(top, (Vec){-0.3F * side, 1}, height * 0.22F), land->ink.light);
}

static void draw_spikes(const Land *land, Vec foot, float luck, Rgb colour) {
    float height = land->box.height, half = height * (0.08F + 0.07F * luck);
    for (int side = 0; side < 2; side++) {
        Vec base = {foot.x + side * half, foot.y - side * height};
        float reach = height * (side ? 0.5F - 0.36F * luck : -0.12F - 0.36F * luck);
        draw_triangle(land->canvas, (Vec){base.x - half, base.y}, (Vec){base.x + half, base.y},
                      (Vec){base.x, base.y + reach}, colour);
    }
}

static void draw_wave(const Land *land, Vec foot, float luck, Rgb colour) {
    float size = land->box.height * 0.09F;
    foot.y -= land->box.height * (0.12F + 0.26F * luck);
    draw_line(land->canvas, foot, (Vec){foot.x + size * (2 - luck), foot.y}, size / 9, colour);
}

static void draw_surf(const Land *land, Vec foot, float luck, Rgb colour) {
    float size = land->box.height * 0.45F;
    foot.y += size * (0.8F + 0.08F * luck);
    draw_disc(land->canvas, foot, size, colour);
}

static void draw_far_star(const Land *land, Vec foot, float luck, Rgb colour) {
    foot.y -= land->box.height * (0.12F + 0.85F * luck);
    draw_disc(land->canvas, foot, land->box.height * (0.004F + (int)(luck * 1000) % 4 * 0.002F),
              colour);
}

static void draw_meadow(const Land *land) {
    draw_disc(land->canvas, spot(land, 0.8F, 0.66F), land->box.height * 0.17F, land->ink.light);
    draw_row(land, 1.5F, mix(land->ink.sky, land->ink.light, 0.7F), draw_cloud);
    draw_row(land, 1.3F, land->ink.far, draw_hill);
    draw_row(land, 1.1F, mix(land->ink.far, land->ink.near, 0.5F), draw_hill);
    draw_row(land, 0.62F, land->ink.near, draw_tree);
}

static void draw_shore(const Land *land) {
    float height = land->box.height;
    Box sea = land->box;
    draw_disc(land->canvas, spot(land, 0.7F, 0.52F), height * 0.24F, land->ink.light);
    draw_row(land, 1.9F, mix(land->ink.sky, land->ink.light, 0.7F), draw_cloud);
    draw_box(land->canvas, cut_bottom(&sea, height * 0.48F), 0, land->ink.far);
    Vec mast = spot(land, 0.38F, 0.38F);
    draw_triangle(land->canvas, vec_along(mast, (Vec){0, -0.3F}, height),
                  vec_along(mast, (Vec){-0.07F, -0.03F}, height),
                  vec_along(mast, (Vec){0.12F, -0.03F}, height), land->ink.light);
    draw_line(land->canvas, vec_along(mast, (Vec){-0.09F, 0}, height),
              vec_along(mast, (Vec){0.11F, 0}, height), height * 0.03F,
              mix(land->ink.near, BLACK, 0.45F));
    draw_row(land, 0.33F, mix(land->ink.far, land->ink.light, 0.6F), draw_wave);
    draw_row(land, 0.41F, land->ink.light, draw_surf);
    draw_row(land, 0.47F, land->ink.ground, draw_surf);
}

static void draw_caverns(const Land *land) {
    draw_row(land, 0.23F, mix(land->ink.sky, land->ink.far, 0.6F), draw_spikes);
    draw_row(land, 0.52F, land->ink.far, draw_spikes);
    for (int i = 0; i < 4; i++)
        draw_ornament(land->canvas, SCENERY_CAVERNS, 1, spot(land, 0.1F + 0.27F * i, 0.05F),
                      land->box.height * (0.36F - 0.12F * (i % 2)), land->ink.light);
}

static void draw_peaks(const Land *land) {
    draw_row(land, 0.9F, land->ink.far, draw_peak);
    draw_row(land, 0.7F, land->ink.near, draw_peak);
}

static void draw_stars(const Land *land) {
    float size = land->box.height * 0.22F;
    Vec planet = spot(land, 0.76F, 0.6F);
    draw_row(land, 0.06F, land->ink.light, draw_far_star);
    draw_disc(land->canvas, planet, size, land->ink.near);
    draw_line(land->canvas, vec_along(planet, (Vec){-1.7F, 0.5F}, size),
              vec_along(planet, (Vec){1.7F, -0.5F}, size), size * 0.07F, land->ink.light);
    draw_disc(land->canvas, spot(land, 0.2F, 0.66F), size * 0.36F, land->ink.far);
    draw_row(land, 1.2F, land->ink.ground, draw_hill);
}

void draw_landscape(Canvas *canvas, WorldId world, Box box, LandscapeInks inks) {
    static void (*const draws[WORLD_COUNT])(const Land *) = {draw_meadow, draw_shore, draw_caverns,
                                                             draw_peaks, draw_stars};
    if (box.height >= 8)
        draws[world](&(Land){canvas, box, inks});
}
