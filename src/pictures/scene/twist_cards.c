#include "scene/twist_cards.h"

#include "app/placing.h"
#include "app/showcase.h"
#include "scene/thumbnail.h"

enum { PADDING = 6, GAP = 4 }; // points

typedef struct {
    float width, picture, type; // in points
} CardSize;

// From the one that is best, to the one that always fits.
static const CardSize sizes[] = {{430, 148, 15}, {380, 98, 13}, {300, 84, 12}, {460, 70, 12},
                                 {460, 0, 12},   {220, 0, 11},  {620, 0, 11}};

// A twist's staged game in the canvas's look, as large as fits the box, which should be about 7
// by 5. It leaves the clip at the whole surface.
static void draw_twist_picture(Canvas *canvas, int twist, Box box) {
    Showcase showcase;
    showcase_open(&showcase, twist, canvas->view);
    draw_picture(canvas, &showcase.view, box, canvas->surface);
    showcase_close(&showcase);
}

static Area area_of(Box box) {
    return (Area){(int)box.x, (int)box.y, (int)ceilf(box.width), (int)ceilf(box.height)};
}

static void keep_heads_clear(const Stage *stage, Clearings *clearings, float more) {
    float side = MAX(stage->cell * 1.8F, 22 * stage->canvas->pt) + more;
    for (int i = 0; i < stage->game->body_count; i++)
        keep_clear(clearings,
                   area_of(box_around(stage_head(stage, &stage->game->snakes[i]), side, side)),
                   CLEAR_ALWAYS / 2);
}

static void keep_play_clear(const Stage *stage, Clearings *clearings) {
    const Game *game = stage->game;
    for (int i = 0; i < MIN(game->item_count, MAX_KEPT_CLEAR / 3); i++)
        if (game_shows(game, game->items[i].cell))
            keep_clear(clearings, area_of(stage_box(stage, game->items[i].cell)),
                       CLEAR_IF_POSSIBLE);
    for (int i = 1; i < MIN(game->snakes[0].length, MAX_KEPT_CLEAR / 3); i++)
        keep_clear(clearings, area_of(stage_box(stage, snake_cell(&game->snakes[0], i))),
                   CLEAR_IF_EASY);
}

Box place_clear_of_play(const Stage *stage, float side) {
    Clearings clearings = {.count = 0};
    Box field = stage->field;
    keep_heads_clear(stage, &clearings, 80 * stage->canvas->pt);
    keep_play_clear(stage, &clearings);
    Area at =
        place_card_clear(&clearings, area_of(box_inset(field, field.width / 10, field.height / 10)),
                         (Point){(int)side, (int)side});
    return (Box){at.x, at.y, side, side};
}

static Box words_of(const Canvas *canvas, const TwistIntro *intro, CardSize size, float width) {
    float pt = canvas->pt, left = (size.picture + (size.picture > 0 ? 2.5F : 1.5F) * PADDING) * pt;
    width -= left + 1.5F * PADDING * pt;
    return (Box){left, 0, width,
                 1.4F * size.type * pt + paragraph_height(canvas, intro->help, width,
                                                          type_regular(canvas, size.type, 0))};
}

// Returns whether all the cards lie in the room, and clear of all that must be seen.
static bool place_cards(const Stage *stage, Box room, Clearings clearings, CardSize size,
                        Box cards[]) {
    const BoardView *view = stage->view;
    float pt = stage->canvas->pt, width = MIN(size.width * pt, room.width);
    // Two stand side by side only if the first keeps off the middle.
    if (2 * width < room.width && view->intro_count > 2 && room.height < 480 * pt)
        keep_clear(&clearings, area_of(box_around(box_centre(room), 2, room.height)),
                   CLEAR_IF_POSSIBLE);
    bool are_clear = true;
    for (int i = 0; i < view->intro_count; i++) {
        float words = words_of(stage->canvas, &view->intros[i], size, width).height;
        float height = MAX(0.73F * size.picture * pt, words) + 2 * PADDING * pt;
        Area at = place_card_clear(&clearings, area_of(room),
                                   (Point){(int)width, (int)(height + GAP * pt)});
        cards[i] = (Box){at.x, at.y + GAP * pt / 2, width, height};
        are_clear &= height <= room.height;
    }
    return are_clear && !clearings.has_failed;
}

// When nothing else will do: from the top of the surface, over the scores.
static void stack_cards(const Stage *stage, Box room, CardSize size, Box cards[]) {
    const Canvas *canvas = stage->canvas;
    Box rest = {room.x, canvas->surface.y, room.width, canvas->surface.height};
    for (int i = 0; i < stage->view->intro_count; i++) {
        float words = words_of(canvas, &stage->view->intros[i], size, room.width).height;
        cut_top(&rest, GAP * canvas->pt / 2);
        cards[i] = cut_top(&rest, words + PADDING * canvas->pt);
    }
}

static void draw_twist_card(Canvas *canvas, const TwistIntro *intro, CardSize size, Box box) {
    const Look *look = canvas->look;
    float pt = canvas->pt;
    draw_box(canvas, box, canvas_rounding(canvas, 12), look->page);
    draw_outline(canvas, box, canvas_rounding(canvas, 12), pt, canvas_raised(canvas, 0.4F));
    if (size.picture > 0)
        draw_twist_picture(
            canvas, intro->twist,
            box_around((Vec){box.x + (PADDING + size.picture / 2) * pt, box_centre(box).y},
                       size.picture * pt, 0.73F * size.picture * pt));
    Box words = words_of(canvas, intro, size, box.width);
    words = box_moved(words, (Vec){box.x, box.y + (box.height - words.height) / 2});
    draw_text(canvas, intro->label, cut_top(&words, 1.4F * size.type * pt),
              type_bold(canvas, 1.18F * size.type, look->accent));
    draw_paragraph(canvas, intro->help, &words, type_regular(canvas, size.type, look->text));
}

void draw_twist_cards(const Stage *stage, Box room, Box status, Box notice) {
    if (stage->view->intro_count == 0)
        return;
    float pt = stage->canvas->pt;
    Clearings messages = {.count = 0};
    keep_clear(&messages, area_of(status), CLEAR_ALWAYS);
    keep_clear(&messages, area_of(notice), CLEAR_ALWAYS);
    // An upright phone has room below the board.
    if (stage->field.height < 0.6F * room.height)
        keep_clear(&messages, area_of(stage->field), CLEAR_IF_EASY);
    // In versus a countdown follows the cards, so they may cover the snakes.
    Clearings all = messages;
    if (stage->game->snake_count == 1) {
        keep_heads_clear(stage, &all, 28 * pt);
        keep_play_clear(stage, &all);
    }
    room = box_inset(room, GAP * pt, GAP * pt / 2);
    // Only if no size can spare the head do they cover it.
    Box cards[MAX_INTROS];
    int count = COUNT_OF(sizes), tried = 0;
    while (tried < 2 * count &&
           !place_cards(stage, room, tried < count ? all : messages, sizes[tried % count], cards))
        tried++;
    CardSize size = sizes[MIN(tried, 2 * count - 1) % count];
    if (tried == 2 * count)
        stack_cards(stage, room, size, cards);
    for (int i = 0; i < stage->view->intro_count; i++)
        draw_twist_card(stage->canvas, &stage->view->intros[i], size, cards[i]);
}
