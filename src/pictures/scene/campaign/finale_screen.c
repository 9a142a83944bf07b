// The campaign's ending: the stars of the snake come out one by one, over the first world's hills.
#include "scene/screens.h"

#include "app/constellation.h"
#include "scene/captions.h"
#include "scene/effects.h"
#include "scene/hud.h"
#include "scene/medal.h"
#include "scene/menu_column.h"
#include "scene/scenery/scenery.h"

enum { STARS_MS = 6000, WORDS_WIDTH = 520 };

static Vec star_at(Box box, int stage) {
    Point at = constellation_star(stage);
    return (Vec){box.x + box.width * at.x / CONSTELLATION_WIDTH,
                 box.y + box.height * at.y / CONSTELLATION_HEIGHT};
}

static void draw_constellation(Canvas *canvas, Box room) {
    const Look *look = canvas->look;
    float unit = MIN(room.width / CONSTELLATION_WIDTH, room.height / CONSTELLATION_HEIGHT);
    Box box = box_around(box_centre(room), unit * CONSTELLATION_WIDTH, unit * CONSTELLATION_HEIGHT);
    float lit = (STAGE_COUNT + 3) * canvas_animate(canvas, canvas->page_opened, STARS_MS);
    for (int i = 1; i < MIN(STAGE_COUNT, (int)lit + 1); i++)
        draw_line(canvas, star_at(box, i - 1),
                  star_at(box, i < STAGE_COUNT - 1 ? i : CONSTELLATION_NECK), unit * 0.14F,
                  canvas_raised(canvas, 0.45F));
    for (int i = 0; i < STAGE_COUNT; i++) {
        float part = unit_clamp((lit - i) / 3), size = unit * (i < STAGE_COUNT - 1 ? 2.1F : 3);
        Medal medal = canvas->view->campaign.medals[i];
        if (medal && part > 0)
            draw_medal(canvas, medal, star_at(box, i), size * (part + sinf(PI * part)));
        else if (part > 0)
            draw_ring(canvas, star_at(box, i), unit * 0.45F, unit * 0.2F, look->faint);
    }
}

static void draw_night(Canvas *canvas, Box box) {
    const Look *look = canvas->look;
    Rgb sky = look->scenery ? look->field : look->page;
    draw_clip(canvas, box);
    draw_box(canvas, box, 0, sky);
    for (int i = 0; i < 90; i++)
        draw_disc(canvas,
                  (Vec){box.x + box.width * scatter(1, i), box.y + box.height * scatter(2, i)},
                  canvas->pt * (0.5F + 0.7F * scatter(3, i)), mix(sky, look->text, 0.45F));
    Box stars = box_inset(box, box.width * 0.06F, box.height * 0.1F), hills = box;
    hills = cut_bottom(&hills, box.height * 0.36F);
    cut_bottom(&stars, box.height * 0.14F);
    draw_landscape(canvas, WORLD_MEADOW, hills,
                   (LandscapeInks){sky, mix(sky, look->page, 0.5F), look->page, look->page, sky});
    draw_constellation(canvas, stars);
    draw_clip(canvas, canvas->surface);
}

void draw_finale_screen(Canvas *canvas) {
    const View *view = canvas->view;
    float pt = canvas->pt;
    Box rest = canvas->surface;
    if (!canvas->bare) {
        draw_hints(canvas, cut_bottom(&rest, (HINT_ROW + 8) * pt));
        Caption notice = notice_at_foot(canvas, &rest);
        draw_caption(canvas, &notice);
    }
    bool is_low = rest.height < 440 * pt && rest.width > rest.height;
    float words = (rest.width < 560 * pt ? 370 : 280) * pt;
    draw_night(canvas, is_low ? cut_left(&rest, rest.width * 0.4F)
                              : cut_top(&rest, MAX(rest.height - words, rest.height * 0.25F)));
    rest = box_inset(rest, MAX(16 * pt, (rest.width - WORDS_WIDTH * pt) / 2), 10 * pt);
    canvas->frame.menu = rest;
    if (canvas->bare)
        return;
    draw_text(canvas, view->title, cut_top(&rest, 48 * pt),
              aligned(type_bold(canvas, 32, canvas->look->accent), ALIGN_CENTRE));
    draw_paragraph(canvas, view->subtitle, &rest,
                   aligned(type_regular(canvas, 15, canvas->look->text), ALIGN_CENTRE));
    cut_top(&rest, 6 * pt);
    draw_menu(canvas, rest, (MenuStyle){.row = 46, .centred = true});
}
