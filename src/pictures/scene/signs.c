// What explains the board in every style: its edges, its warps, and what an item does.
#include "scene/stage.h"

#include <stdio.h>

// An edge that wraps is a row of posts with gaps between them.
static void draw_open_border(const Stage *stage, float thickness, Rgb colour) {
    Box field = stage->whole, outer = box_inset(field, -thickness, -thickness);
    float step = stage->cell * ceilf(16 * stage->canvas->pt / stage->cell);
    float post = MAX(thickness, step * 0.3F), round = stage->look->style->is_soft ? post : 0;
    // A field that fills the surface has its posts inside it.
    if (field.width == stage->field.width && field.height == stage->field.height)
        outer = box_overlap(outer, stage->canvas->surface);
    for (int i = 0; i * step <= field.width; i++) {
        Box box = {field.x + i * step - post / 2, outer.y, post, thickness};
        draw_box(stage->canvas, box, round, colour);
        box.y += outer.height - thickness;
        draw_box(stage->canvas, box, round, colour);
    }
    for (int i = 0; i * step <= field.height; i++) {
        Box box = {outer.x, field.y + i * step - post / 2, thickness, post};
        draw_box(stage->canvas, box, round, colour);
        box.x += outer.width - thickness;
        draw_box(stage->canvas, box, round, colour);
    }
}

void draw_plain_border(const Stage *stage) {
    const Look *look = stage->look;

    float thickness = roundf(look->style->border * stage->canvas->pt);
    if (stage->game->board.wraps)
        draw_open_border(stage, roundf(4 * stage->canvas->pt), look->faint);
    else if (look->style->border > 0)
        draw_outline(stage->canvas, box_inset(stage->whole, -thickness, -thickness),
                     look->style->is_soft ? 2 * thickness : 0, thickness, look->wall);
}

static Type sign_type(const Stage *stage, float size, Rgb colour) {
    Type type = type_bold(stage->canvas, 0, colour);
    type.size = size;
    return type;
}

static Rgb ink_on_warp(const Look *look) {
    return look->style->is_soft && is_light(look->field) ? WHITE : look->field;
}

// A pair shares a letter. A one-way warp leads to its small letter, and '?' anywhere.
static void draw_warp(const Stage *stage, const Warp *warp) {
    Canvas *canvas = stage->canvas;
    const Look *look = stage->look;
    const Board *board = &stage->game->board;
    Box box = stage_box(stage, board_cell(board, warp->at));
    float side = box.width = box.height = stage->cell * warp->side;
    bool plain = look->style->is_lettered;
    if (!plain) {
        draw_disc(canvas, box_centre(box), side * 0.54F, look->warp);
        draw_ring(canvas, box_centre(box), side * 0.41F, side * 0.05F,
                  mix(look->warp, look->field, 0.7F));
    }
    Rgb ink = plain ? look->warp : ink_on_warp(look);
    char letter[] = {warp->kind == WARP_RANDOM ? '?' : warp->letter, '\0'};
    draw_label(canvas, letter, box_centre(box),
               sign_type(stage, side * (plain ? 0.9F : 0.55F), ink));

    Cell landing = board_cell(board, warp->to);
    if (warp->kind != WARP_ONE_WAY || board->tiles[landing].item || board->tiles[landing].snake)
        return;
    Vec at = stage_centre(stage, landing);
    for (int i = 0; i < 4 && !plain; i++)
        draw_arc(canvas, at, stage->cell * 0.5F, MAX(1, stage->cell * 0.07F), i * PI / 2 + 0.35F,
                 0.87F, look->warp);
    letter[0] += 'a' - 'A';
    draw_label(canvas, letter, at, sign_type(stage, stage->cell * 0.75F, look->warp));
}

void draw_warps(const Stage *stage) {
    const Rules *rules = &stage->game->rules;
    for (int i = 0; rules->has_level && i < rules->level.warp_count; i++)
        draw_warp(stage, &rules->level.warps[i]);
}

static void draw_wings(const Stage *stage, Vec at, float size) {
    const Look *look = stage->look;
    float beat = stage->glides ? sinf(stage->progress * 2 * PI) : 0;
    Rgb feather = look->style->is_soft ? WHITE : look->faint;
    for (int side = -1; side <= 1; side += 2) {
        Vec root = {at.x + side * size * 0.3F, at.y};
        for (int i = 0; i < 2; i++) {
            Vec way = vec_of_angle(-0.75F + 0.35F * beat + 0.6F * i);
            way.x *= side;
            draw_taper(stage->canvas, root, size * 0.07F,
                       vec_along(root, way, size * (0.46F - 0.1F * i)), size * 0.12F, feather);
        }
    }
}

// Portals are ringed, and numbered when there is more than one pair.
static void draw_portal(const Stage *stage, const Item *item, Vec at, float size) {
    for (int i = 0; i < 3; i++)
        draw_arc(stage->canvas, at, size * 0.6F, MAX(1, size * 0.1F),
                 (i + item->meal * 0.4F) * 2 * PI / 3, 1.6F, stage->look->warp);
    if (stage->game->rules.foods == 1)
        return;
    char number[12];
    snprintf(number, sizeof number, "%d", item->meal + 1);
    float radius = MAX(stage->cell * 0.25F, 6 * stage->canvas->pt);
    Vec badge = vec_along(at, (Vec){1, -1}, stage->cell * 0.3F + radius * 0.75F);
    badge = (Vec){MIN(badge.x, stage->field.x + stage->field.width - radius),
                  MAX(badge.y, stage->field.y + radius)};
    draw_disc(stage->canvas, badge, radius, stage->look->warp);
    draw_label(stage->canvas, number, badge,
               sign_type(stage, radius * 1.4F, ink_on_warp(stage->look)));
}

// A ring that runs down like a clock.
static void draw_time_left(const Stage *stage, const Item *item, Vec at) {
    const Look *look = stage->look;
    float left = unit_clamp((item->ticks_left - stage->progress) / MAX(1, item->ticks_given - 1));
    float radius = stage->cell * 0.68F, stroke = MAX(1.5F, stage->cell * 0.11F);
    Rgb colour = look_colour_of(look, item->kind);
    draw_ring(stage->canvas, at, radius, stroke, mix(look->field, colour, 0.22F));
    draw_arc(stage->canvas, at, radius, stroke, -PI / 2, 2 * PI * left, colour);
}

void draw_item_signs(const Stage *stage, const Item *item, Vec at, float size) {
    if (item->portal)
        draw_portal(stage, item, at, size);
    if (item->drift.x || item->drift.y)
        draw_wings(stage, at, size);
    if (item->ticks_given > 0)
        draw_time_left(stage, item, at);
}
