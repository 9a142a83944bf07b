// Dialogs and results.
#include "scene/screens.h"

#include "scene/effects.h"
#include "scene/hud.h"
#include "scene/menu_column.h"

// In points.
enum { CARD_WIDTH = 360, CARD_PADDING = 22, TITLE_LINE = 42, SCORE_LINE = 72, FOOT_LINE = 20 };
enum { TROPHY_LINE = 84 };
enum { LOOK_AT_CRASH_MS = 450, FADE_MS = 170 };

typedef struct {
    const char *title, *subtitle;
    bool has_score, has_trophy;
    MenuStyle menu;
} Card;

static Type subtitle_type(const Canvas *canvas) {
    return aligned(type_regular(canvas, 15, canvas->look->faint), ALIGN_CENTRE);
}

// The line at the foot holds the help of the item with the focus, or else the status.
static float foot_height(const Canvas *canvas) {
    const View *view = canvas->view;
    bool needed = *view->status;
    for (int i = 0; i < view->item_count; i++)
        needed |= *view->items[i].help;
    return needed ? FOOT_LINE * canvas->pt : 0;
}

static float head_height(const Canvas *canvas, const Card *card, float width) {
    float points = (*card->title ? TITLE_LINE : 0) + (card->has_score ? SCORE_LINE : 0) +
                   (card->has_trophy ? TROPHY_LINE : 0);
    float height = points * canvas->pt +
                   paragraph_height(canvas, card->subtitle, width, subtitle_type(canvas));
    return height + (height > 0 ? 10 * canvas->pt : 0);
}

static float card_height(const Canvas *canvas, const Card *card, float width) {
    float padding = 2 * CARD_PADDING * canvas->pt;
    return padding + head_height(canvas, card, width - padding) +
           menu_height(canvas, width - padding, card->menu) + foot_height(canvas) - 6 * canvas->pt;
}

// Against the top of an area, its bottom, or else in its middle. A tight fit makes it plainer.
static Box place_card(const Canvas *canvas, Card *card, Box area, Direction side) {
    float width = MIN(CARD_WIDTH * canvas->pt, area.width);
    if (card_height(canvas, card, width) > area.height)
        card->menu = (MenuStyle){32, true, true};
    card->has_trophy &= card_height(canvas, card, width) <= area.height;
    card->has_score &=
        card_height(canvas, card, width) <= area.height || view_is_versus(canvas->view);
    float height = card_height(canvas, card, width);
    height = MIN(height, area.height);
    if (side != DIR_NONE)
        area = side == DIR_UP ? cut_top(&area, height) : cut_bottom(&area, height);
    return box_around(box_centre(area), width, height);
}

static void draw_contents(Canvas *canvas, const Card *card, Box box) {
    float pt = canvas->pt;
    box = box_inset(box, CARD_PADDING * pt, CARD_PADDING * pt);
    box.height += 6 * pt;
    const char *foot = *menu_help(canvas->view) ? menu_help(canvas->view) : canvas->view->status;
    Type small = aligned(type_regular(canvas, 13, canvas->look->faint), ALIGN_CENTRE);
    Box line = cut_bottom(&box, foot_height(canvas));
    line.y += 5 * pt;
    draw_text(canvas, foot, line, type_to_fit(canvas, foot, small, line.width));
    Box head = cut_top(&box, head_height(canvas, card, box.width));
    if (card->has_trophy)
        draw_trophy(canvas, box_centre(cut_top(&head, TROPHY_LINE * pt)), (TROPHY_LINE - 4) * pt);
    if (*card->title) {
        Type type = aligned(type_bold(canvas, 28, canvas->look->text), ALIGN_CENTRE);
        draw_text(canvas, card->title, cut_top(&head, TITLE_LINE * pt),
                  type_to_fit(canvas, card->title, type, box.width));
    }
    draw_paragraph(canvas, card->subtitle, &head, subtitle_type(canvas));
    if (card->has_score)
        draw_final_score(canvas, cut_bottom(&head, (SCORE_LINE + 4) * pt));
    draw_menu(canvas, box, card->menu);
}

static void draw_panel(Canvas *canvas, Box box) {
    float round = canvas_rounding(canvas, 22);
    if (round > 0)
        draw_veil(canvas, (Box){box.x, box.y + 5 * canvas->pt, box.width, box.height}, round, BLACK,
                  0.22F);
    draw_veil(canvas, box, round, canvas->look->page,
              canvas->look->style->title_place == TITLE_ON_CARD ? 1 : 0.9F);
    draw_outline(canvas, box, round, canvas->pt, canvas_raised(canvas, round > 0 ? 0.16F : 0.4F));
}

// The words in the middle of a cleared board. Returns the room under them.
static Box draw_cleared_title(Canvas *canvas, Box field, Box area) {
    const View *view = canvas->view;
    bool lost = view->ending.is_loss;
    bool large = lost && canvas->look->style->has_huge_title;
    float line = (large ? 72 : 44) * canvas->pt;
    Box box = box_around(box_centre(field), area.width, line);
    Rgb colour = lost ? canvas->look->alert : canvas->look->text;
    Type type = aligned(type_bold(canvas, large ? 60 : 28, colour), ALIGN_CENTRE);
    draw_text(canvas, view->title, box, type_to_fit(canvas, view->title, type, box.width));
    Box under = {box.x, box.y + line, box.width, 0};
    draw_paragraph(canvas, view->subtitle, &under, subtitle_type(canvas));
    canvas->frame.has_title = true;
    cut_top(&area, under.y - area.y - (canvas->bare ? 0 : 14 * canvas->pt));
    return area;
}

// When the result opened: the end of the game, if that is known, else the page.
static Time ending_time(const Canvas *canvas, int *delay_ms) {
    const BoardView *board = &canvas->view->board;
    for (int i = board->happening_count - 1; i >= 0; i--) {
        HappeningKind kind = board->happenings[i].kind;
        if (canvas->view->layout == LAYOUT_RESULT &&
            (kind == HAPPENED_DEATH || kind == HAPPENED_WIN)) {
            *delay_ms = LOOK_AT_CRASH_MS;
            return board->happenings[i].time;
        }
    }
    return canvas->page_opened;
}

void draw_card(Canvas *canvas, Box field) {
    const View *view = canvas->view;
    float pt = canvas->pt;
    TitlePlace title_place = view->ending.title_place;
    bool result = view->layout == LAYOUT_RESULT;
    bool modern = !view->ending.is_plain;
    bool versus = view_is_versus(view);
    Card card = {view->title,
                 view->subtitle,
                 result && (modern || versus),
                 view->ending.ends_match,
                 {modern ? 44 : 32, true, !modern}};
    Box area = box_inset(canvas->surface, 12 * pt, 8 * pt);
    cut_bottom(&area, canvas->bare ? 0 : 34 * pt);

    int delay_ms = 0;
    Time start = ending_time(canvas, &delay_ms);
    float shown = 1;
    if (canvas->look->style->is_soft)
        shown = ease_out(canvas_animate(canvas, start + MILLISECONDS(delay_ms), FADE_MS));
    if (modern)
        draw_veil(canvas, field, 0, canvas->look->page, 0.3F * shown);

    if (versus ? view->ending.ends_match : view->ending.celebrates)
        draw_confetti(canvas, start + MILLISECONDS(delay_ms) / 2);

    Direction side = DIR_NONE;
    if (title_place == TITLE_ON_FIELD) {
        area = draw_cleared_title(canvas, field, area);
        side = DIR_UP;
    } else if (title_place == TITLE_BELOW && !canvas->bare) {
        area = box_overlap(area, (Box){0, field.y, canvas->surface.width, field.height});
    }
    if (title_place != TITLE_ON_CARD)
        card.title = "";
    if (canvas->frame.has_title)
        card.subtitle = "";
    canvas->frame.menu = area;

    if (!canvas->bare && shown > 0) {
        Box box = place_card(canvas, &card, area, side);
        box.y += roundf((1 - shown) * 16 * pt);
        canvas->opacity = shown;
        if (side == DIR_NONE)
            draw_panel(canvas, box);
        draw_contents(canvas, &card, box);
        canvas->opacity = 1;
    }
}
