#include "scene/scenery/scenery.h"

void draw_surroundings(const Stage *stage) {
    Canvas *canvas = stage->canvas;
    const Look *look = stage->look;
    if (look->scenery < SCENERY_MEADOW)
        return;
    float pt = canvas->pt;
    LandscapeInks inks = {look->page, mix(look->page, look->wall, 0.2F),
                          mix(look->page, look->wall, 0.36F), look->page,
                          mix(look->page, look->faint, 0.32F)};
    WorldId world = (WorldId)(look->scenery - SCENERY_MEADOW);
    Box room = canvas->surface, field = stage->field;
    cut_bottom(&room, canvas->bare ? 0 : 46 * pt);
    // Under the board on a tall screen, and on both sides of it on a wide one.
    Box below = room, left = room, right = room;
    cut_top(&below, field.y + field.height + 16 * pt);
    left.width = field.x;
    cut_left(&right, field.x + field.width);
    Box strips[] = {below, left, right};
    bool is_tall = below.height > 70 * pt;
    room.height = MIN(room.height, field.y + field.height + 6 * pt);
    Box band = is_tall ? cut_bottom(&below, MIN(below.height, 170 * pt))
                       : cut_bottom(&room, MIN(room.height * 0.45F, 260 * pt));
    if (!is_tall && world == WORLD_CAVERNS)
        band = (Box){band.x, 0, band.width, band.y + band.height};
    for (int i = !is_tall; i < (is_tall ? 1 : 3); i++) {
        if (strips[i].width < 50 * pt)
            continue;
        draw_clip(canvas, box_overlap(strips[i], band));
        draw_landscape(canvas, world, band, inks);
    }
    draw_clip(canvas, canvas->surface);
}
