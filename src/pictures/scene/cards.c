// Dialogs and results. A card stands beside the board or under it, and never on it.
#include "scene/screens.h"

#include "scene/effects.h"
#include "scene/hud.h"
#include "scene/menu_column.h"

// In points.
enum { CARD_WIDTH = 360, CARD_MARGIN = 10, TITLE_LINE = 42, SCORE_LINE = 72, TROPHY_LINE = 84 };
enum { LEAST_FOR_BOARD = 150 };
enum { LOOK_AT_CRASH_MS = 450, FADE_MS = 170 };

typedef struct {
    const char *title;
    bool has_score, has_trophy;
    float padding; // in points
    MenuStyle menu;
} Card;

static Type subtitle_type(const Canvas *canvas, const Card *card) {
    return aligned(type_regular(canvas, card->menu.row < 32 ? 13 : 15, canvas->look->faint),
                   ALIGN_CENTRE);
}

static Type foot_type(const Canvas *canvas) {
    return aligned(type_regular(canvas, 12, canvas->look->faint), ALIGN_CENTRE);
}

// The foot holds the help of the item with the focus, or else the status.
static float foot_height(const Canvas *canvas, float width) {
    return MAX(menu_help_height(canvas, width, foot_type(canvas)),
               paragraph_height(canvas, canvas->view->status, width, foot_type(canvas)));
}

static float title_height(const Canvas *canvas, const Card *card, float width) {
    bool is_long = text_width(canvas, card->title, type_bold(canvas, 20, 0)) > width;
    return *card->title ? (TITLE_LINE + (is_long ? 24 : 0)) * canvas->pt : 0;
}

static float head_height(const Canvas *canvas, const Card *card, float width) {
    float points = (card->has_score ? SCORE_LINE : 0) + (card->has_trophy ? TROPHY_LINE : 0);
    float height =
        points * canvas->pt + title_height(canvas, card, width) +
        paragraph_height(canvas, canvas->view->subtitle, width, subtitle_type(canvas, card));
    return height + (height > 0 ? card->padding / 2 * canvas->pt : 0);
}

static float card_height(const Canvas *canvas, const Card *card, float width) {
    float padding = 2 * card->padding * canvas->pt;
    return padding + head_height(canvas, card, width - padding) +
           menu_height(canvas, width - padding, card->menu) + foot_height(canvas, width - padding);
}

// Makes a card plainer, step by step, until it fits. The score is in sight by the board anyway.
static void fit_card(const Canvas *canvas, Card *card, float width, float height) {
    if (card_height(canvas, card, width) > height) {
        card->menu = (MenuStyle){32, true, true};
        card->padding = 10;
    }
    card->has_trophy &= card_height(canvas, card, width) <= height;
    card->has_score &= card_height(canvas, card, width) <= height || view_is_match(canvas->view) ||
                       canvas->view->medal;
    if (card_height(canvas, card, width) > height)
        card->menu.row = 27;
}

// Takes the card's room from the side or the foot of `room`.
static Box place_card(const Canvas *canvas, Card *card, Box *room) {
    float pt = canvas->pt, margins = 2 * CARD_MARGIN * pt;
    bool is_beside = room->width >= 0.85F * room->height;
    Box area = *room;
    if (is_beside) {
        float width = CLAMP(0.34F * room->width, 270 * pt, CARD_WIDTH * pt + 2 * margins);
        area = cut_right(room, MIN(width, 0.56F * room->width));
    }
    float width = MIN(area.width - margins, CARD_WIDTH * pt);
    fit_card(canvas, card, width, (is_beside ? area.height : 0.6F * area.height) - margins);
    float height = MIN(card_height(canvas, card, width),
                       area.height - margins / 2 - (is_beside ? 0 : LEAST_FOR_BOARD * pt));
    card->has_score &= card_height(canvas, card, width) <= height;
    if (!is_beside)
        area = cut_bottom(room, height + margins / 2);
    return box_around(box_centre(area), width, height);
}

static void draw_contents(Canvas *canvas, const Card *card, Box box) {
    const View *view = canvas->view;
    float pt = canvas->pt;
    box = box_inset(box, card->padding * pt, card->padding * pt);
    Box foot = cut_bottom(&box, foot_height(canvas, box.width));
    foot.y += 4 * pt;
    draw_paragraph(canvas, *menu_help(view) ? menu_help(view) : view->status, &foot,
                   foot_type(canvas));
    Box head = cut_top(&box, head_height(canvas, card, box.width));
    if (card->has_trophy)
        draw_trophy(canvas, box_centre(cut_top(&head, TROPHY_LINE * pt)), (TROPHY_LINE - 4) * pt);
    draw_text(canvas, card->title, cut_top(&head, title_height(canvas, card, box.width)),
              aligned(type_bold(canvas, 28, canvas->look->text), ALIGN_CENTRE));
    draw_paragraph(canvas, view->subtitle, &head, subtitle_type(canvas, card));
    if (card->has_score)
        draw_final_score(canvas, cut_top(&head, SCORE_LINE * pt));
    draw_menu(canvas, box, card->menu);
}

static void draw_panel(Canvas *canvas, Box box) {
    float round = canvas_rounding(canvas, 22);
    if (round > 0)
        draw_veil(canvas, (Box){box.x, box.y + 4 * canvas->pt, box.width, box.height}, round, BLACK,
                  0.22F);
    draw_box(canvas, box, round, canvas->look->page);
    draw_outline(canvas, box, round, canvas->pt, canvas_raised(canvas, round > 0 ? 0.16F : 0.4F));
}

static void draw_cleared_title(Canvas *canvas, Box field) {
    bool large = canvas->look->style->has_huge_title;
    draw_text(canvas, canvas->view->title, box_inset(field, 6 * canvas->pt, 0),
              aligned(type_bold(canvas, CLAMP(field.width / canvas->pt / 6, 16, large ? 60 : 28),
                                canvas->look->alert),
                      ALIGN_CENTRE));
}

// When the card comes: a moment after the end of the game, if that is known, or as the page opens.
static Time arrival_time(const Canvas *canvas) {
    const BoardView *board = &canvas->view->board;
    for (int i = board->happening_count - 1; i >= 0 && canvas->view->layout == LAYOUT_RESULT; i--) {
        HappeningKind kind = board->happenings[i].kind;
        if (kind == HAPPENED_DEATH || kind == HAPPENED_WIN)
            return board->happenings[i].time +
                   (canvas->view->reduced_motion ? 0 : MILLISECONDS(LOOK_AT_CRASH_MS));
    }
    return canvas->page_opened;
}

void draw_card_screen(Canvas *canvas) {
    const View *view = canvas->view;
    bool is_plain = view->ending.is_plain, versus = view_is_match(view);
    Card card = {.title = view->ending.title_place == TITLE_ON_CARD ? view->title : "",
                 .has_score = view->layout == LAYOUT_RESULT && (!is_plain || versus || view->medal),
                 .has_trophy = view->ending.ends_match,
                 .padding = 18,
                 .menu = {is_plain ? 32 : 44, true, is_plain}};
    Box room = room_above_hints(canvas), box = {0};
    if (!canvas->bare)
        box = place_card(canvas, &card, &room);
    else if (canvas->page_card.x > 0)
        room.width = MIN(room.width, canvas->page_card.x);
    else if (canvas->page_card.y > 0)
        room.height = MIN(room.height, canvas->page_card.y);

    Time start = arrival_time(canvas);
    Box field = draw_play_screen(canvas, room, start);
    if (view->ending.title_place == TITLE_ON_FIELD)
        draw_cleared_title(canvas, field);
    if (versus ? view->ending.ends_match : view->ending.celebrates)
        draw_confetti(canvas, start - MILLISECONDS(LOOK_AT_CRASH_MS) / 2);

    float shown = ease_out(canvas_animate(canvas, start, FADE_MS));
    if (canvas->bare || shown <= 0)
        return;
    canvas->opacity = shown;
    draw_panel(canvas, box);
    draw_contents(canvas, &card, box);
    canvas->opacity = 1;
}
