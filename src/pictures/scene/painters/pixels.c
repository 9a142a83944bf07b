// The two styles made of big pixels: ten-dot sprites, and a five-dot LCD.
#include "scene/art/art.h"

enum { SPRITE_DOTS = 10, LCD_DOTS = 5 };

// Sprites are as in art/art.h, and face up.
// clang-format off
static const char head[] =
    "...xxxx..."
    ".xxxxxxxx."
    ".x##xx##x."
    "xx##xx##xx"
    "xxxxxxxxxx"
    "xxxxxxxxxx"
    "-xxxxxxxx-"
    ".xxxxxxxx."
    ".--xxxx--."
    "...----...";
// Drawn over the head, for the three rivals.
static const char *const features[SEAT_COUNT] = {
    [SEAT_EASY] =
    "...x##x..." "..#xxxx#.." "+xxxxxxxx+" "xwwwxxwwwx" "xw#wxxw#wx" "xwwwxxwwwx" ".........."
    ".........." "....gg...." "...g..g...",
    [SEAT_MEDIUM] =
    ".........." "....###..." "..xxxxxx.." "##########" "#ww####ww#" "##########",
    [SEAT_HARD] =
    "..w....w.." "..w####w.." "..xxxxxx.." "..xxxxxx.." "..w#..#w.." "..##..##.." ".##....##."
    ".........." "ww......ww" "w........w",
};
static const char joint[] =
    "...xxxx..."
    ".xxxxxxxx."
    ".x++xxxxx."
    "xx++xxxxx-"
    "xxxxxxxxx-"
    "xxxxxxxxx-"
    "xxxxxxxx--"
    ".xxxxxx--."
    ".-xxxx---."
    "...----...";
static const char *const joint_marks[MAX_SNAKES] = {"",
    ".........." ".........." ".........." ".........." "##########" "##########",
    ".........." ".........." ".........." "...####..." "...####..." "...####..." "...####...",
    ".........." "....##...." "....##...." "....##...." ".########." ".########." "....##...."
    "....##...." "....##....",
};

static const char lcd_head[] = ".xxx." "x.x.x" "xxxxx" "xxxxx" ".xxx.";
static const char *const lcd_faces[SEAT_COUNT] = {
    [SEAT_EASY]   = ".xxx." "xx.xx" "xxxxx" "x.x.x" ".xxx.",
    [SEAT_MEDIUM] = ".xxx." "xxxxx" "x...x" "xxxxx" ".xxx.",
    [SEAT_HARD]   = ".x.x." "xxxxx" "x.x.x" "xxxxx" "x.x.x",
};
static const char lcd_dead[] = "x...x" ".x.x." "..x.." ".x.x." "x...x";
static const char *const lcd_bodies[MAX_SNAKES] = {
    "....." ".xxx." ".xxx." ".xxx." ".....",
    "....." ".xxx." ".x.x." ".xxx." ".....",
    "....." ".x.x." "..x.." ".x.x." ".....",
    "....." "..x.." ".xxx." "..x.." ".....",
};
static const char *const lcd_necks[MAX_SNAKES] = {".xxx.", ".x.x.", "..x..", "..x.."};
// clang-format on

// A box of dots within a cell, turned clockwise from up to `facing`.
static Box turned(Box dots, int side, Direction facing) {
    for (int i = 0; i < (int)facing; i++)
        dots = (Box){side - dots.y - dots.height, dots.x, dots.height, dots.width};
    return dots;
}

static void draw_sprite(const Stage *stage, const char *sprite, Vec at, Direction facing,
                        Rgb colour) {
    int side = stage->painter->dots;
    Box box = box_around(at, stage->cell, stage->cell);
    if (stage->cell < 5) {
        draw_box(stage->canvas, box, 0, colour);
        return;
    }
    // An LCD's dots stand apart; otherwise a run of them is one box.
    float dot = stage->cell / side, gap = side == LCD_DOTS && dot >= 4 ? floorf(dot / 6 + 0.5F) : 0;
    for (int i = 0, run; sprite[i]; i += run) {
        for (run = 1; gap == 0 && (i + run) % side && sprite[i + run] == sprite[i];)
            run++;
        if (sprite[i] == '.')
            continue;
        int row = i / side;
        Box dots = turned((Box){i % side, row, run, 1}, side, facing);
        draw_box(stage->canvas,
                 (Box){box.x + dots.x * dot, box.y + dots.y * dot, dots.width * dot - gap,
                       dots.height * dot - gap},
                 0, ink_colour(stage->look, sprite[i], colour));
    }
}

static void draw_sprite_piece(const Stage *stage, const Figure *figure) {
    const Art *art = art_of(figure->piece);
    if (art->sprite && !(figure->piece == PIECE_FOOD && stage->look->fruit))
        draw_sprite(stage, art->sprite, figure->at, figure->facing, figure->colour);
    else
        art->draw(stage, figure);
}

static void draw_sprite_head(const Stage *stage, int snake, Vec at, Direction gaze, Rgb colour) {
    const char *own = features[stage->view->seats[snake]];
    draw_sprite(stage, head, at, gaze,
                colour == stage->look->snakes[0] ? stage->look->head : colour);
    if (own)
        draw_sprite(stage, own, at, gaze, colour);
}

static void draw_sprite_portrait(const Stage *stage, int snake, Vec at) {
    Rgb colour = stage->look->snakes[snake];
    draw_sprite(stage, joint, beside(at, stage->cell, 0, -40), DIR_UP, colour);
    draw_sprite(stage, joint_marks[snake], beside(at, stage->cell, 0, -40), DIR_UP, colour);
    draw_sprite_head(stage, snake, beside(at, stage->cell, 0, 40), DIR_DOWN, colour);
}

static void draw_sprite_snake(const Stage *stage, const Snake *snake, bool ghost) {
    Rgb colour = stage_snake_colour(stage, snake, ghost);
    int pattern = look_pattern_of(stage->look, snake->index);
    for (int i = snake->length - 1; i >= 0; i--) {
        if (!stage_sees(stage, snake_cell(snake, i)) || snake_segment(snake, i).form)
            continue;
        Vec at = stage_centre(stage, snake_cell(snake, i));
        if (i == 0) {
            draw_sprite_head(stage, snake->index, at,
                             ghost ? snake->heading : gaze_of(stage->view, snake->index), colour);
        } else {
            draw_sprite(stage, joint, at, DIR_UP, colour);
            draw_sprite(stage, joint_marks[pattern], at, DIR_UP, colour);
        }
    }
}

static void draw_lcd_piece(const Stage *stage, const Figure *figure) {
    draw_sprite(stage, art_of(figure->piece)->lcd, figure->at, figure->facing, figure->colour);
}

static const char *lcd_face_of(const Stage *stage, int snake) {
    const char *own = lcd_faces[stage->view->seats[snake]];
    return own ? own : lcd_head;
}

static void draw_lcd_portrait(const Stage *stage, int snake, Vec at) {
    Rgb colour = stage->look->snakes[snake];
    draw_sprite(stage, lcd_bodies[snake], beside(at, stage->cell, 0, -60), DIR_UP, colour);
    draw_sprite(stage, lcd_face_of(stage, snake), beside(at, stage->cell, 0, 40), DIR_DOWN, colour);
}

static void draw_lcd_snake(const Stage *stage, const Snake *snake, bool ghost) {
    Rgb colour = stage_snake_colour(stage, snake, ghost);
    int pattern = look_pattern_of(stage->look, snake->index);
    for (int i = snake->length - 1; i >= 0; i--) {
        Segment segment = snake_segment(snake, i);
        if (!stage_sees(stage, segment.cell) || segment.form)
            continue;
        Vec at = stage_centre(stage, segment.cell);
        if (i == 0) {
            draw_sprite(stage, snake->alive ? lcd_face_of(stage, snake->index) : lcd_dead, at,
                        ghost ? snake->heading : gaze_of(stage->view, snake->index), colour);
            continue;
        }
        draw_sprite(stage, lcd_bodies[pattern], at, DIR_UP, colour);
        draw_sprite(stage, lcd_necks[pattern], at, segment.to_head, colour);
        if (i < snake->length - 1)
            draw_sprite(stage, lcd_necks[pattern], at, segment.to_tail, colour);
    }
}

const Painter sprite_painter = {SPRITE_DOTS,         true,
                                draw_plain_border,   draw_sprite_piece,
                                draw_sprite_snake,   draw_passable_cells,
                                draw_sprite_portrait};
const Painter lcd_painter = {LCD_DOTS,         false,          draw_plain_border,
                             draw_lcd_piece,   draw_lcd_snake, draw_passable_cells,
                             draw_lcd_portrait};
