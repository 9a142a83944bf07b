// One character a cell.
#include "scene/art/art.h"

static void put(const Stage *stage, char character, Vec at, Rgb colour) {
    // Smaller than this, a character is a smudge.
    if (stage->cell < 6) {
        draw_box(stage->canvas, box_around(at, stage->cell - 1, stage->cell - 1), 0, colour);
        return;
    }
    // An asterisk sits high in its line, and a small letter low.
    float shift = character == '*' ? 0.14F : character >= 'a' ? -0.09F : 0;
    draw_label(stage->canvas, (char[]){character, '\0'}, (Vec){at.x, at.y + shift * stage->cell},
               (Type){FONT_MONO, stage->cell, colour, ALIGN_CENTRE});
}

static void draw_border(const Stage *stage) {
    char mark = stage->game->board.wraps ? '.' : '#';
    int columns = (int)(stage->whole.width / stage->cell);
    int rows = (int)(stage->whole.height / stage->cell);
    for (int y = -1; y <= rows; y++) {
        bool across = y < 0 || y == rows;
        for (int x = -1; x <= columns; x += across ? 1 : columns + 1)
            put(stage, mark,
                vec_along((Vec){stage->whole.x, stage->whole.y}, (Vec){x + 0.5F, y + 0.5F},
                          stage->cell),
                stage->look->wall);
    }
}

static void draw_piece(const Stage *stage, const Figure *figure) {
    const char *own = art_of(figure->piece)->letters;
    put(stage, *(own ? own + figure->facing : pieces[figure->piece].glyphs.narrow), figure->at,
        figure->colour);
}

static const char letters[MAX_SNAKES][3] = {"Oo", "Xx", "Ss", "Zz"};

static void draw_snake(const Stage *stage, const Snake *snake, bool ghost) {
    Rgb colour = stage_snake_colour(stage, snake, ghost);
    bool faint = ghost || snake_is_gone(stage->game, snake);
    for (int i = 0; i < snake->length; i++) {
        Cell cell = snake_cell(snake, i);
        bool covered = faint ? !tile_is_free(stage->game->board.tiles[cell])
                             : snake_segment(snake, i).form != FORM_SOLID;
        const char *letter = stage->view->cursor == CELL_NONE ? &letters[snake->index][i > 0]
                                                              : &"^>v<"[snake->heading];
        if (stage_sees(stage, cell) && !covered)
            put(stage, *letter, stage_centre(stage, cell), colour);
    }
}

static void draw_portrait(const Stage *stage, int snake, Vec at) {
    const char *face = look_face_of(stage->view->seats[snake]);
    Rgb colour = stage->look->snakes[snake];
    put(stage, *letters[snake], beside(at, stage->cell, 0, *face ? 40 : 0), colour);
    draw_label(stage->canvas, face, beside(at, stage->cell, 0, -45),
               (Type){FONT_MONO, stage->cell * 0.6F, colour, ALIGN_CENTRE});
}

const Painter letter_painter = {
    1, false, draw_border, draw_piece, draw_snake, draw_passable_cells, draw_portrait};
