#include "scene/campaign/road.h"

#include "scene/effects.h"
#include "scene/medal.h"
#include "scene/painters/serpent.h"
#include "scene/scenery/scenery.h"

#include <stdio.h>

enum { STEPS = 120, GLIDE_MS = 260 };

typedef struct {
    Vec points[STEPS + 1];
    float lengths[STEPS + 1]; // from the start
    float gap;                // between stages, along the road
    float stop;               // a stage's radius
} Road;

// Like a river, it lingers at each bend. Each world's starts at another part of the wave.
static Road road_in(const Canvas *canvas, Box box) {
    const CampaignView *campaign = &canvas->view->campaign;
    float waves = box.width > 4 * box.height && box.width < 600 * canvas->pt ? 2.5F : 2;
    float sweep = 2 * PI * waves, first = (campaign->world % 2 ? 1.5F : 0.5F) * PI;
    Road road = {0};
    for (int i = 0; i <= STEPS; i++) {
        float angle = sweep * i / STEPS;
        Vec at = {box.x + box.width * (angle + 0.4F * sinf(2 * angle)) / sweep,
                  box.y + box.height * (1 + sinf(first + angle)) / 2};
        Vec last = i ? road.points[i - 1] : at;
        road.points[i] = at;
        road.lengths[i] = road.lengths[MAX(i - 1, 0)] + vec_distance(last, at);
    }
    road.gap = road.lengths[STEPS] / (campaign->stage_count + 0.35F);
    road.stop = CLAMP(road.gap * 0.24F, 16 * canvas->pt, 25 * canvas->pt);
    return road;
}

static Vec road_at(const Road *road, float length) {
    int i = 1;
    while (i < STEPS && road->lengths[i] < length)
        i++;
    Vec from = road->points[i - 1], to = road->points[i];
    float part =
        (length - road->lengths[i - 1]) / MAX(road->lengths[i] - road->lengths[i - 1], 1e-3F);
    return (Vec){lerp(from.x, to.x, part), lerp(from.y, to.y, part)};
}

static float length_to(const Road *road, float stage) {
    return road->gap * (stage + 0.85F);
}

// It comes in from the left edge of the surface.
static void draw_stretch(Canvas *canvas, const Road *road, float length, float radius, Rgb colour) {
    draw_line(canvas, (Vec){-radius, road->points[0].y}, road->points[0], radius, colour);
    for (int i = 1; i <= STEPS && road->lengths[i - 1] < length; i++)
        draw_line(canvas, road->points[i - 1], road_at(road, MIN(length, road->lengths[i])), radius,
                  colour);
}

static void draw_paving(Canvas *canvas, const Road *road, float radius, Rgb colour) {
    Vec end = road->points[STEPS];
    draw_stretch(canvas, road, road->lengths[STEPS], radius, colour);
    draw_line(canvas, end, (Vec){canvas->surface.width + radius, end.y}, radius, colour);
}

// The snake lies along the road, with its nose at the chosen stage.
static void draw_traveller(Canvas *canvas, const Road *road) {
    const CampaignView *campaign = &canvas->view->campaign;
    const Look *look = canvas->look;
    float part = ease_out(canvas_animate(canvas, campaign->chosen_at, GLIDE_MS));
    float size = road->stop * 1.1F;
    float length = length_to(road, lerp(campaign->came_from, campaign->chosen, part)) -
                   road->stop * 1.2F - size * 0.5F;
    draw_stretch(canvas, road, length, size * 0.33F, look->snakes[0]);
    Vec at = road_at(road, length), ahead = road_at(road, length + size / 2);
    Vec way = vec_along((Vec){0}, (Vec){ahead.x - at.x, ahead.y - at.y},
                        1 / MAX(vec_distance(at, ahead), 1e-3F));
    // The road never turns back to the left, and for a face this is as good as the arctangent.
    float angle = way.y * (1 + 0.5F * way.y * way.y * way.y * way.y);
    draw_face(canvas,
              &(Face){.at = at, .size = size, .angle = angle, .gaze = way, .colour = look->head});
}

void draw_padlock(Canvas *canvas, Vec at, float size, Rgb colour) {
    draw_arc(canvas, beside(at, size, 0, -16), size * 0.24F, size * 0.13F, PI * 0.9F, PI * 1.2F,
             colour);
    draw_box(canvas, box_around(beside(at, size, 0, 18), size * 0.8F, size * 0.58F), size * 0.12F,
             colour);
}

static void draw_stop(Canvas *canvas, const Road *road, int stage) {
    const Look *look = canvas->look;
    const CampaignView *campaign = &canvas->view->campaign;
    const ViewItem *item = &canvas->view->items[WORLD_COUNT + stage];
    float pt = canvas->pt, radius = road->stop * (item->on ? 1.16F : 1);
    Vec at = road_at(road, length_to(road, stage));
    canvas_target(canvas,
                  box_around(at, MAX(2 * road->stop, 44 * pt), MAX(2 * road->stop, 44 * pt)),
                  (Input){.kind = INPUT_CHOOSE, .index = WORLD_COUNT + stage});
    Rgb back = item->on          ? look->accent
               : item->is_locked ? mix(look->page, look->wall, 0.4F)
                                 : look->page;
    Rgb ink = item->on ? look->page : item->is_locked ? look->faint : look->text;
    Rgb rim = item->on && is_light(look->field) ? look->page : item->is_locked ? back : look->text;
    // The rival's stage is a spiked one.
    for (int i = 0; stage == campaign->stage_count - 1 && i < 10; i++)
        draw_taper(canvas, at, radius, vec_along(at, vec_of_angle(i * PI / 5), radius * 1.28F), pt,
                   look_is_monochrome(look) ? look->text : look->food);
    draw_disc(canvas, at, radius, rim);
    draw_disc(canvas, at, radius - 2.5F * pt, back);
    char number[12];
    snprintf(number, sizeof number, "%d", campaign->first_stage + stage + 1);
    if (item->is_locked)
        draw_padlock(canvas, at, radius * 0.85F, ink);
    else
        draw_label(canvas, number, at, type_bold(canvas, road->stop * 0.8F / pt, ink));
    draw_medal(canvas, item->medal, beside(at, radius, 72, -80), road->stop * 1.2F);
}

static LandscapeInks inks_of(const Look *look) {
    if (!look->scenery)
        return (LandscapeInks){look->field, mix(look->field, look->text, 0.14F),
                               mix(look->field, look->text, 0.28F), look->field,
                               mix(look->field, look->text, 0.55F)};
    bool is_day = is_light(look->sky);
    return (LandscapeInks){
        look->sky, mix(look->sky, look->wall, look->scenery == SCENERY_SHORE ? 0.92F : 0.45F),
        look->wall, look->field,
        is_day                             ? 0xFFFDF2
        : look->scenery == SCENERY_CAVERNS ? look->bloom
                                           : 0xDDD8C4};
}

// Wherever they are clear of the road.
static void draw_verges(Canvas *canvas, const Road *road, Box ground) {
    const Look *look = canvas->look;
    WorldId world = canvas->view->campaign.world;
    float size = road->stop * 1.3F, pitch = size * 1.7F;
    int across = (int)(ground.width / pitch) + 1, down = (int)(ground.height / pitch) + 1;
    for (int i = 0; i < across * down; i++) {
        Point cell = {i % across, i / across};
        Vec at = {ground.x + (cell.x + 0.6F * scatter(world, 2 * i)) * pitch,
                  ground.y + (cell.y + 0.2F + 0.6F * scatter(world, 2 * i + 1)) * pitch};
        bool is_clear = scenery_dice(cell) < 44 && at.y < ground.y + ground.height - size / 3;
        for (int step = 0; step <= STEPS && is_clear; step++) {
            Vec near = road->points[step];
            near.x = step == 0 ? MIN(near.x, at.x) : step == STEPS ? MAX(near.x, at.x) : near.x;
            is_clear = vec_distance(at, near) > road->stop + size * 0.7F;
        }
        bool blooms = look->scenery && scenery_dice(cell) < 20;
        if (is_clear)
            draw_ornament(canvas, scenery_of_world(world), blooms, at, size,
                          blooms ? look->bloom : look->grid);
    }
}

void draw_world(Canvas *canvas, Box box) {
    const Look *look = canvas->look;
    const CampaignView *campaign = &canvas->view->campaign;
    float pt = canvas->pt;
    Box ground = box;
    Box sky = cut_top(&ground,
                      roundf(CLAMP(box.height - 190 * pt, box.height * 0.16F, box.height * 0.34F)));
    LandscapeInks inks = inks_of(look);
    draw_clip(canvas, sky);
    draw_box(canvas, sky, 0, inks.sky);
    draw_landscape(canvas, campaign->world, sky, inks);
    draw_clip(canvas, box);
    draw_box(canvas, ground, 0, look->field);

    Box course = box_inset(ground, MAX(6 * pt, (box.width - 1000 * pt) / 2),
                           MIN(46 * pt, ground.height * 0.17F));
    course.height += course.y - ground.y > 30 * pt ? 8 * pt : 0;
    Road road = road_in(canvas, course);
    draw_verges(canvas, &road, ground);
    draw_paving(canvas, &road, road.stop * 0.7F, look->grid);
    draw_paving(canvas, &road, road.stop * 0.58F,
                mix(look->field, WHITE, is_light(look->field) ? 0.6F : 0.08F));
    draw_traveller(canvas, &road);
    for (int i = 0; i < campaign->stage_count; i++)
        draw_stop(canvas, &road, i);
    draw_clip(canvas, canvas->surface);
}
