// The players of a versus match: who they are, how the round stands, and who won.
#include "scene/hud.h"

#include "scene/art/art.h"

enum { AIM_LINE = 17, PLAYER_HEIGHT = 36 }; // points

// A head and one segment, with the face and the pattern that they have on the board.
static void draw_portrait(Canvas *canvas, int snake, Vec at, float points) {
    Stage stage = stage_loose(canvas, points * canvas->pt);
    stage.painter->portrait(&stage, snake, at);
}

void draw_trophy(Canvas *canvas, Vec at, float size) {
    // clang-format off
    static const Dab cup[] = {
        {'O', '-', -29, -20, 7, 0, 14},    {'O', '-', 29, -20, 7, 0, 14},
        {'B', '-', -6, 0, 6, 36, 0},       {'B', 'x', -22, 33, 22, 46, 4},
        {'L', 'x', 0, -18, 0, -12, 27},    {'B', 'x', -27, -42, 27, -14, 0},
        {'B', '+', -32, -47, 32, -38, 4},  {'L', '+', -15, -28, -13, -8, 3},
    };
    // clang-format on
    const Look *look = canvas->look;
    Stage stage = {.canvas = canvas, .look = look};
    Rgb colour = look_is_monochrome(look) ? look->text : 0xF5B81E;
    DRAW_DABS(&stage, (&(Figure){.at = at, .size = size, .colour = colour}), cup);
}

static void draw_wins(Canvas *canvas, int index, Box box) {
    const View *view = canvas->view;
    float pt = canvas->pt, step = MIN(11 * pt, box.width / ROUNDS_TO_WIN);
    int rounds = rules_have_rivals(&view->board.game->rules) ? 0 : ROUNDS_TO_WIN;
    for (int i = 0; i < rounds; i++) {
        Vec at = {box.x + (i + 0.5F) * step, box.y + box.height / 2};
        if (i < view->board.wins[index])
            draw_disc(canvas, at, step * 0.38F, canvas->look->accent);
        else
            draw_ring(canvas, at, step * 0.27F, pt, canvas->look->faint);
    }
}

static void draw_player(Canvas *canvas, int index, Box box) {
    const BoardView *board = &canvas->view->board;
    const Look *look = canvas->look;
    float pt = canvas->pt;
    box = box_around(box_centre(box), box.width, PLAYER_HEIGHT * pt);
    draw_portrait(canvas, index, box_centre(cut_left(&box, 22 * pt)), 20);
    if (canvas->view->ending.ends_match && index == board->game->winner)
        draw_trophy(canvas, (Vec){box.x - 2 * pt, box.y + 4 * pt}, 18 * pt);
    cut_left(&box, 4 * pt);
    Box line = cut_top(&box, 16 * pt);
    char figures[32];
    standing_of(canvas->view, index, figures, sizeof figures);
    Type type = type_bold(canvas, 17, board->game->snakes[index].alive ? look->text : look->faint);
    draw_meter(canvas, index,
               (Box){box.x, box.y + box.height, MIN(box.width - 6 * pt, 80 * pt), 4 * pt});
    // With no room for both, the rounds that were won go under the figures.
    Box wins = {box.x, box.y + box.height - 3 * pt, 21 * pt, 7 * pt};
    if (box.width - 27 * pt >= MAX(43 * pt, 0.8F * text_width(canvas, figures, type))) {
        wins = box;
        box.width -= 27 * pt;
    }
    float taken = draw_text(canvas, figures, box, type);
    cut_left(&wins, wins.y == box.y ? MAX(taken, 12 * pt) + 3 * pt : 0);
    if (view_is_match(canvas->view))
        draw_wins(canvas, index, wins);
    draw_text(canvas, board->names[index], line, type_regular(canvas, 12, look->faint));
}

void draw_players(Canvas *canvas, Box box, bool column) {
    const char *aim = canvas->view->aim ? canvas->view->aim : "";
    int count = canvas->view->board.game->snake_count;

    float pt = canvas->pt, width = box.width / count;
    Type type = type_bold(canvas, 13, canvas->look->accent);
    if (column) {
        float wanted = paragraph_height(canvas, aim, box.width, type);
        float spare = box.height - count * (PLAYER_HEIGHT + 6) * pt;
        draw_text(canvas, aim, cut_top(&box, MAX(MIN(wanted, spare), 2 * AIM_LINE * pt)), type);
    } else if (*aim) {
        box = box_around(box_centre(box), box.width, (AIM_LINE + PLAYER_HEIGHT + 4) * pt);
        draw_text(canvas, aim, cut_top(&box, AIM_LINE * pt),
                  aligned(type_to_fit(canvas, aim, type, box.width), ALIGN_CENTRE));
    }
    float step = MIN(48 * pt, box.height / count);
    for (int i = 0; i < count; i++) {
        Box place = column ? cut_top(&box, step) : cut_left(&box, width);
        if (!column && width > 150 * pt)
            place = box_around(box_centre(place), 130 * pt, place.height);
        draw_player(canvas, i, place);
    }
}

void draw_match_score(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    int count = view->board.game->snake_count;
    float pt = canvas->pt, width = MIN(box.width / count, 120 * pt);
    box = box_around(box_centre(box), width * count, MIN(box.height, 58 * pt));
    for (int i = 0; i < count; i++) {
        Box place = cut_left(&box, width);
        bool won = i == view->board.game->winner;
        Rgb ink = won ? canvas->look->accent : canvas->look->text;
        draw_text(canvas, view->board.names[i], box_inset(cut_bottom(&place, 16 * pt), 2 * pt, 0),
                  aligned(type_regular(canvas, 12, won ? ink : canvas->look->faint), ALIGN_CENTRE));
        Vec at = box_centre(place);
        draw_portrait(canvas, i, (Vec){at.x - 15 * pt, at.y}, 20);
        draw_label(canvas, (char[]){(char)('0' + view->board.wins[i]), '\0'},
                   (Vec){at.x + 13 * pt, at.y}, type_bold(canvas, 34, ink));
    }
}
