// What explains the board in every style: its edges, its warps, and what an item does.
#include "scene/art/art.h"
#include "scene/pairs.h"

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

// A pair shares a letter, a colour and a shape. A one-way warp leads to its small letter, and '?'
// anywhere.
static void draw_warp(const Stage *stage, const Warp *warp) {
    Canvas *canvas = stage->canvas;
    const Look *look = stage->look;
    const Board *board = &stage->game->board;
    Box box = stage_box(stage, board_cell(board, warp->at));
    float side = box.width = box.height = stage->cell * warp->side;
    bool plain = look->style->is_lettered;
    int pair = warp->kind == WARP_RANDOM ? 0 : MAX(0, warp->letter - 'A');
    Rgb colour = look_colour_of_pair(look, pair);
    if (!plain)
        draw_pair_shape(canvas, pair, box_centre(box), side * 0.54F, 0, colour);
    // Only the disc has room for a ring round its letter.
    if (!plain && pair == 0)
        draw_ring(canvas, box_centre(box), side * 0.41F, side * 0.05F,
                  mix(colour, look->field, 0.7F));
    Rgb ink = plain ? colour : ink_on_warp(look);
    char letter[] = {warp->kind == WARP_RANDOM ? '?' : warp->letter, '\0'};
    draw_label(canvas, letter, box_centre(box),
               sign_type(stage, side * (plain ? 0.9F : 0.55F), ink));

    Cell landing = board_cell(board, warp->to);
    if (warp->kind != WARP_ONE_WAY || board->tiles[landing].item || board->tiles[landing].snake)
        return;
    Vec at = stage_centre(stage, landing);
    if (!plain)
        draw_pair_shape(canvas, pair, at, stage->cell * 0.48F, MAX(1, stage->cell * 0.06F), colour);
    letter[0] += 'a' - 'A';
    draw_label(canvas, letter, at, sign_type(stage, stage->cell * 0.75F, colour));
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

// Portals are framed in the colour and the shape of their pair.
static void draw_portal(const Stage *stage, const Item *item, Vec at, float size) {
    Rgb colour = look_colour_of_pair(stage->look, item->meal);
    if (stage->painter->layers)
        draw_pair_shape(stage->canvas, item->meal, at, size * 0.6F, 0,
                        mix(stage->look->field, colour, 0.3F));
    draw_pair_shape(stage->canvas, item->meal, at, size * 0.6F, MAX(1, size * 0.1F), colour);
}

// Where there is more than one pair, each is numbered too.
void draw_item_badge(const Stage *stage, const Item *item, Vec at) {
    int pair = pair_of(stage->game, item);
    if (pair < 0)
        return;
    char number[12];
    snprintf(number, sizeof number, "%d", pair + 1);
    float radius = MAX(stage->cell * 0.25F, 6 * stage->canvas->pt);
    Vec badge = vec_along(at, (Vec){1, -1}, stage->cell * 0.3F + radius * 0.75F);
    badge = (Vec){MIN(badge.x, stage->field.x + stage->field.width - radius),
                  MAX(badge.y, stage->field.y + radius)};
    draw_pair_shape(stage->canvas, pair, badge, radius, 0,
                    look_colour_of_pair(stage->look, pair + !item->portal));
    draw_label(stage->canvas, number, badge,
               sign_type(stage, radius * 1.4F, ink_on_warp(stage->look)));
}

void draw_shields(const Stage *stage, const Item *item, Vec at) {
    Figure figure = stage_figure(stage, pieces[item->kind].barrier, item->cell);
    // Where nothing may overlap, a shield stands just outside its cell.
    float reach = stage->cell * (stage->painter->layers ? 0.5F : 0.6F);
    for (figure.facing = 0; figure.facing < DIR_NONE; figure.facing++) {
        figure.at = vec_along(at, vec_of_direction(figure.facing), reach);
        if (stage->game->board.tiles[item->cell].sides & side_bit(figure.facing))
            stage->painter->piece(stage, &figure);
    }
}

// Streaks behind food that is being pulled.
static void draw_streaks(const Stage *stage, const Item *item, Vec at) {
    static const Dab streaks[] = {{'L', 'x', -24, 52, -24, 76, 3},
                                  {'L', 'x', 0, 56, 0, 96, 3},
                                  {'L', 'x', 24, 52, 24, 76, 3}};
    Figure figure = {.at = at, .size = stage->cell};
    figure.colour = mix(stage->look->field, stage->look->food, 0.65F);
    for (; figure.facing < DIR_NONE; figure.facing++)
        if (board_next(&stage->game->board, item->from, figure.facing) == item->cell)
            DRAW_DABS(stage, &figure, streaks);
}

// Food that will not be replaced is served on a plate.
static void draw_plate(const Stage *stage, Vec at, float size) {
    const Look *look = stage->look;
    if (look->style->is_soft && is_light(look->field))
        draw_disc(stage->canvas, at, size * 0.55F, WHITE);
    draw_ring(stage->canvas, at, size * 0.55F, MAX(1, size * 0.06F),
              mix(look->field, is_light(look->field) ? BLACK : WHITE, 0.45F));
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
    if (item->kind == PIECE_FOOD && item->stays)
        draw_plate(stage, at, size);
    if (item->kind == PIECE_FOOD && item->slid_on == stage->game->tick && item->slid_on > 0)
        draw_streaks(stage, item, at);
    if (item->portal)
        draw_portal(stage, item, at, size);
    if (item->drift.x || item->drift.y)
        draw_wings(stage, at, size);
    if (item->ticks_given > 0)
        draw_time_left(stage, item, at);
}
