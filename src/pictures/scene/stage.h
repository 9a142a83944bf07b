// Where a board lies on the canvas, and the parts that draw it.
#pragma once

#include "scene/type.h"

typedef struct {
    Canvas *canvas;
    const Look *look;
    const struct Painter *painter;
    const BoardView *view;
    const Game *game;
    Box whole;         // the board, which may reach out of sight
    float cell;        // a whole number of pixels
    Box field;         // what is in sight
    Point first, last; // the cells in sight
    float progress;    // through the latest tick; 1 where nothing glides
    bool glides;
    Box bounds; // that a border of whole cells keeps within, or empty for the surface
} Stage;

// Centres the view's board in an area, or the part of it round a head if it is too big.
Stage stage_fit(Canvas *canvas, Box area);

// Lays a stage's board in an area anew, with a point of the board, in pixels, as near the middle as
// it can be.
void stage_place(Stage *stage, Box area, Vec focus);

// The largest side that the look's cells can have within so many pixels.
float stage_cell_within(const Canvas *canvas, float most);

// A stage with no board, for drawing a piece or a head elsewhere at a size in pixels.
Stage stage_loose(Canvas *canvas, float cell);

// The whole board with everything on it.
void draw_stage(const Stage *stage);

Box stage_box(const Stage *stage, Cell cell);
bool stage_sees(const Stage *stage, Cell cell);

// How far from its true place the body is drawn, this many cells behind the head: see Slip.
Vec stage_slip(const Stage *stage, const Snake *snake, float place);

// Where a snake's head is now, between two cells if it glides.
Vec stage_head(const Stage *stage, const Snake *snake);

// The colour of a snake's body, faded if it is a ghost or no longer an obstacle.
Rgb stage_snake_colour(const Stage *stage, const Snake *snake, bool ghost);
bool snake_is_gone(const Game *game, const Snake *snake);

static inline Vec stage_centre(const Stage *stage, Cell cell) {
    return box_centre(stage_box(stage, cell));
}

// One piece, about to be drawn.
typedef struct {
    PieceId piece;
    Cell cell;
    const Item *item; // NULL for ground
    Vec at;           // its centre, which is off the cell's while it moves
    float size;       // a cell's side, or less while it appears
    Rgb colour;
    Direction facing; // up, unless its art turns
    float spent;      // how much of its time has gone, from 0 to 1
} Figure;

// A piece at rest on a cell, in its usual colour.
Figure stage_figure(const Stage *stage, PieceId piece, Cell cell);

// How a board is drawn. Each is a file of painters/, with a PainterId and a row in stage.c.
typedef struct Painter {
    int dots;    // a cell's side is a multiple of this where it can be
    bool layers; // two things on one cell can both be made out
    void (*border)(const Stage *stage);
    void (*piece)(const Stage *stage, const Figure *figure);
    // `snake` leaves out a living body's holes and faint segments, which `passable` draws.
    void (*snake)(const Stage *stage, const Snake *snake, bool ghost);
    void (*passable)(const Stage *stage, const Snake *snake);
    void (*portrait)(const Stage *stage, int snake, Vec at); // about a cell wide and two high
} Painter;

extern const Painter smooth_painter, square_painter, sprite_painter, lcd_painter, letter_painter;

// What most painters share.
void draw_plain_border(const Stage *stage);
void draw_passable_cells(const Stage *stage, const Snake *snake);

// The layers of draw_stage() that are the same in every style.
void draw_warps(const Stage *stage);
void draw_item_signs(const Stage *stage, const Item *item, Vec at, float size);
void draw_item_badge(const Stage *stage, const Item *item, Vec at);
void draw_shields(const Stage *stage, const Item *item, Vec at);
void draw_threats(const Stage *stage);
void draw_scorches(const Stage *stage);
void draw_crossings(const Stage *stage);
void draw_darkness(const Stage *stage);
void draw_plan(const Stage *stage);
void draw_markers(const Stage *stage);
