#include "scene/twist_cards.h"

#include "app/placing.h"
#include "app/showcase.h"
#include "scene/thumbnail.h"

enum { CARD_WIDTH = 380, PADDING = 6, LABEL_LINE = 20 }; // points

void draw_twist_picture(Canvas *canvas, int twist, Box box) {
    Showcase showcase;
    showcase_open(&showcase, twist, canvas->view);
    draw_picture(canvas, &showcase.view, box, canvas->surface);
    showcase_close(&showcase);
}

static Area area_of(Box box) {
    return (Area){(int)box.x, (int)box.y, (int)ceilf(box.width), (int)ceilf(box.height)};
}

// A phone on its side has height for only two rows of cards.
static bool has_two_columns(const Canvas *canvas) {
    return canvas->view->board.intro_count > 2 && canvas->surface.height < 480 * canvas->pt &&
           canvas->surface.width >= 560 * canvas->pt;
}

static Clearings things_to_see(const Stage *stage, Box status) {
    const Game *game = stage->game;
    Clearings clearings = {.count = 0};
    float pt = stage->canvas->pt, side = MAX(stage->cell * 1.8F, 22 * pt) + 28 * pt;
    // In versus a countdown follows the cards, so they may cover the snakes.
    for (int i = 0; i < game->body_count && game->snake_count == 1; i++)
        keep_clear(&clearings, area_of(box_around(stage_head(stage, &game->snakes[i]), side, side)),
                   10 * CLEAR_ALWAYS);
    keep_clear(&clearings, area_of(status), CLEAR_ALWAYS / 4);
    Box scores = {0, 0, stage->canvas->surface.width, stage->field.y + 6 * pt};
    keep_clear(&clearings, area_of(scores), 2 * CLEAR_IF_EASY);
    Box whole = stage->canvas->surface;
    if (has_two_columns(stage->canvas))
        keep_clear(&clearings, area_of(box_around(box_centre(whole), 2, whole.height)),
                   CLEAR_ALWAYS);
    return clearings;
}

static void draw_twist_card(Canvas *canvas, const TwistIntro *intro, Clearings *clearings) {
    const Look *look = canvas->look;
    float pt = canvas->pt;
    Box room = box_inset(canvas->surface, 4 * pt, 4 * pt);
    const BoardView *view = &canvas->view->board;
    bool is_crowded = view->intro_count > 2 && view->game->snake_count > 1;
    bool is_roomy = room.height >= 560 * pt && room.width >= 560 * pt && !is_crowded;
    float width = MIN((is_roomy ? CARD_WIDTH + 50 : CARD_WIDTH) * pt,
                      has_two_columns(canvas) ? room.width / 2 - 3 * pt : room.width);
    Vec picture = is_roomy ? (Vec){148 * pt, 108 * pt} : (Vec){98 * pt, 72 * pt};
    Type type = type_regular(canvas, is_roomy ? 15 : 13, look->text);
    float words = LABEL_LINE * pt +
                  paragraph_height(canvas, intro->help, width - picture.x - 4 * PADDING * pt, type);
    float height = MAX(picture.y, words) + 2 * PADDING * pt;
    Area at =
        place_card_clear(clearings, area_of(room), (Point){(int)width, (int)(height + 4 * pt)});

    Box box = {at.x, at.y + 2 * pt, width, height};
    draw_box(canvas, box, canvas_rounding(canvas, 12), look->page);
    draw_outline(canvas, box, canvas_rounding(canvas, 12), pt, canvas_raised(canvas, 0.4F));
    box = box_inset(box, PADDING * pt, PADDING * pt);
    draw_twist_picture(canvas, intro->twist,
                       box_around(box_centre(cut_left(&box, picture.x)), picture.x, picture.y));
    cut_left(&box, 1.5F * PADDING * pt);
    box =
        (Box){box.x, box.y + (box.height - words) / 2, width - picture.x - 4 * PADDING * pt, words};
    draw_text(canvas, intro->label, cut_top(&box, LABEL_LINE * pt),
              type_bold(canvas, is_roomy ? 18 : 15, look->accent));
    draw_paragraph(canvas, intro->help, &box, type);
}

void draw_twist_cards(const Stage *stage, Box status) {
    if (stage->view->intro_count == 0)
        return;
    Clearings clearings = things_to_see(stage, status);
    for (int i = 0; i < stage->view->intro_count; i++)
        draw_twist_card(stage->canvas, &stage->view->intros[i], &clearings);
}
