// The pictures on the editor's buttons.
#include "scene/art/art.h"
#include "scene/editor/palette.h"
#include "scene/pairs.h"

// Each is lines through points of a grid of 13 by 13, whose columns and rows run from 'a' to 'm'.
// A space lifts the pen.
static const char *const drawings[ICON_COUNT] = {
    [ICON_ERASE] = "hbmghlelbihb efjk hlml",
    [ICON_PEN] = "blchjamdfkbl hckf",
    [ICON_LINE] = "bllb akcm kamc",
    [ICON_RECTANGLE] = "bclclkbkbc",
    [ICON_FILL] = "fbkgflagfb agkg daff mjml",
    [ICON_MIRROR] = "dcdkakdc jcjkmkjc",
    [ICON_MOVE] = "agmg gagm agce agci mgke mgki gaec gaic gmek gmik",
    [ICON_ADD] = "bglg gbgl",
    [ICON_TWO_WAY] = "adld jbldjf mjbj dhbjdl",
    [ICON_ONE_WAY] = "agjg gdjggj mcmk",
    [ICON_RANDOM] = "bblbllblbb eeee iiii eiei ieie",
    [ICON_LARGE] = "bblbllblbb bglg gbgl",
    [ICON_MENU] = "bclc bglg bklk",
    [ICON_UNDO] = "ebbeeh beiekflhkkilfl",
    [ICON_REDO] = "ibleih leeecfbhckelhl",
    [ICON_ZOOM] = "fbicjfiifjcibfccfb iill dfhf fdfh",
    [ICON_SAVE] = "gagi dfgijf biblllli",
    [ICON_TRY] = "dblgdldb",
};

static void draw_drawing(Canvas *canvas, const char *points, Vec at, float size, Rgb ink,
                         bool is_turned) {
    float unit = size / 16;
    Vec last = {0};
    for (bool is_down = false; *points; is_down = *points != ' ', points += !is_down) {
        Vec step = {points[is_turned] - 'g', points[!is_turned] - 'g'};
        Vec next = vec_along(at, step, unit);
        if (is_down)
            draw_line(canvas, last, next, 0.62F * unit, ink);
        last = next;
        points += 2;
    }
}

// The axes that are on are drawn between the two halves.
static void draw_mirror(Canvas *canvas, Vec at, float size, Rgb ink) {
    int mirror = canvas->view->easel->mirror;
    if (mirror == MIRROR_STATES - 1) {
        draw_drawing(canvas, "agmg gagm dbddbd jbjdld dldjbj jljjlj", at, size, ink, false);
        return;
    }
    draw_drawing(canvas, drawings[ICON_MIRROR], at, size, ink, mirror == MIRROR_UPRIGHT);
    draw_drawing(canvas, mirror ? "gagm" : "gagb gfgh glgm", at, size, ink,
                 mirror == MIRROR_UPRIGHT);
}

static void draw_thing(Canvas *canvas, const PaletteButton *button, Vec at, float size) {
    const Look *look = canvas->look;
    Stage stage = stage_loose(canvas, size * (button->icon == ICON_START ? 0.5F : 0.74F));
    // Its first cell lies under the picture.
    stage.whole = box_around(at, stage.cell, stage.cell);
    Figure figure = stage_figure(&stage, PIECE_WALL, 0);
    if (button->icon == ICON_START) {
        stage.painter->portrait(&stage, 0, at);
    } else if (button->piece == PIECE_WARP) {
        draw_pair_shape(canvas, 0, at, size * 0.38F, size * 0.09F, look->warp);
        draw_disc(canvas, at, size * 0.17F, look->warp);
    } else if (button->piece == PIECE_WALL) {
        art_of(PIECE_WALL)->draw(&stage, &figure);
    } else {
        figure = stage_figure(&stage, button->piece, 0);
        stage.painter->piece(&stage, &figure);
    }
}

void draw_button_icon(Canvas *canvas, const PaletteButton *button, Vec at, float size, Rgb ink) {
    if (button->icon == ICON_MIRROR) {
        draw_mirror(canvas, at, size * 0.85F, ink);
    } else if (drawings[button->icon]) {
        draw_drawing(canvas, drawings[button->icon], at, size * 0.85F, ink, false);
    } else {
        draw_box(canvas, box_around(at, size, size), canvas_rounding(canvas, 6),
                 canvas->look->field);
        draw_thing(canvas, button, at, size);
    }
}
