#include "scene/effects.h"

#include "engine/random.h"
#include "scene/art/art.h"

#include <stdio.h>

float scatter(uint64_t key, int n) {
    return random_below(key, (uint32_t)n, 1000) / 1000.0F;
}

float effect_part(const Stage *stage, HappeningKind kind, int snake, int ms) {
    for (int i = stage->view->happening_count - 1; i >= 0; i--) {
        const Happening *happening = &stage->view->happenings[i];
        if (happening->kind == kind && happening->snake == snake)
            return unit_clamp(canvas_animate(stage->canvas, happening->time, ms));
    }
    return 1;
}

float effect_arrival(const Stage *stage, PieceId piece, Cell cell) {
    for (int i = stage->view->happening_count - 1; i >= 0; i--) {
        const Happening *it = &stage->view->happenings[i];
        // What a snake brings comes all along its body.
        if (it->piece != piece || it->incident != INCIDENT_CAME ||
            (it->cell != cell && it->snake == NO_SNAKE))
            continue;
        float part = unit_clamp(canvas_animate(stage->canvas, it->time, 300));
        return lerp(0.4F, 1, ease_out(part)) + 0.15F * sinf(PI * part);
    }
    return 1;
}

Vec effect_jolt(const Stage *stage) {
    if (!stage->glides || stage->game->status != STATUS_DEAD || stage->view->is_backdrop)
        return (Vec){0};
    float part = effect_part(stage, HAPPENED_DEATH, 0, 320);
    float distance = sinf(part * 5 * PI) * (1 - part) * 6 * stage->canvas->pt;
    return vec_along((Vec){0}, vec_of_direction(stage->game->snakes[0].heading), roundf(distance));
}

static void draw_crumbs(const Stage *stage, const Happening *meal, Time start, Rgb colour) {
    float part = canvas_animate(stage->canvas, start, 420);
    for (int i = 0; i < 9 && part > 0 && part < 1; i++) {
        Vec way = vec_of_angle((i + scatter(meal->serial, i)) * 2 * PI / 9);
        float reach = 0.4F + ease_out(part) * (0.45F + 0.6F * scatter(meal->serial, 9 + i));
        draw_disc(stage->canvas,
                  vec_along(stage_centre(stage, meal->cell), way, reach * stage->cell),
                  stage->cell * 0.11F * (1 - part), i % 3 ? colour : WHITE);
    }
}

static void draw_points(const Stage *stage, const Happening *meal, Time start) {
    Canvas *canvas = stage->canvas;
    float part = canvas_animate(canvas, start, 700);
    if (part <= 0 || part >= 1 || meal->points == 0 || stage->view->is_backdrop)
        return;
    char text[16];
    int points = meal->points < 0 ? -meal->points : meal->points;
    snprintf(text, sizeof text, meal->points < 0 ? "−%d" : "+%d", points);
    Vec at = stage_centre(stage, meal->cell);
    // It rises, unless that would take it off the field.
    float away = stage->cell * 0.6F + ease_out(part) * 20 * canvas->pt;
    at.y += at.y - stage->field.y > stage->cell + 24 * canvas->pt ? -away : away;
    canvas->opacity = 1 - ease(2 * part - 1);
    Rgb ink = is_light(stage->look->field) ? mix(stage->look->field, BLACK, 0.75F) : WHITE;
    draw_label(canvas, text, at, type_bold(canvas, 17, ink));
    canvas->opacity = 1;
}

static void draw_stars(const Stage *stage, const Happening *happening, Vec at, int count) {
    float part = canvas_animate(stage->canvas, happening->time, 650);
    float size = MAX(stage->cell, 20 * stage->canvas->pt);
    for (int i = 0; i < count && part < 1; i++) {
        Vec way = vec_of_angle((i + 0.6F * scatter(happening->serial, i)) * 2 * PI / count);
        float reach = ease_out(part) * (0.9F + 0.7F * scatter(happening->serial, count + i));
        draw_star(stage->canvas, vec_along(at, way, reach * size),
                  size * 0.26F * (1 - ease(2 * part - 1)), 3 * part + i, i % 2 ? WHITE : GOLD);
    }
}

static void draw_effect(const Stage *stage, const Happening *happening) {
    const Look *look = stage->look;
    Vec at = stage_centre(stage, happening->cell);
    // A gliding head reaches its food in the middle of the tick.
    Time bite = happening->time + MILLISECONDS(MIN(stage->game->tick_ms, 200)) / 2;

    switch (happening->kind) {
    case HAPPENED_EAT:
    case HAPPENED_INCIDENT:
        draw_crumbs(stage, happening, bite, look_colour_of(look, happening->piece));
        draw_points(stage, happening, bite);
        break;
    case HAPPENED_DEATH: {
        Vec way = vec_of_direction(stage->game->snakes[happening->snake].heading);
        draw_stars(stage, happening, vec_along(at, way, stage->cell / 2), 6);
        break;
    }
    case HAPPENED_BEST:
    case HAPPENED_WIN:
        draw_stars(stage, happening, at, 10);
        break;
    case HAPPENED_TURN:
        break;
    }
}

void draw_effects(const Stage *stage) {
    for (int i = 0; i < stage->view->happening_count; i++) {
        const Happening *happening = &stage->view->happenings[i];
        if (happening->cell < 0 || !stage_sees(stage, happening->cell))
            continue;
        // The plain looks move only to show what could otherwise be missed.
        bool is_incident =
            happening->kind == HAPPENED_INCIDENT && happening->incident != INCIDENT_TAKEN;
        if (is_incident && game_shows(stage->game, happening->cell))
            draw_incident(stage, happening);
        else if (!is_incident && stage->glides)
            draw_effect(stage, happening);
    }
}

void draw_confetti(Canvas *canvas, Time start) {
    const Look *look = canvas->look;
    Rgb colours[] = {look->accent, look->food, look->snakes[0], look->text, look->snakes[1]};
    float part = canvas_animate(canvas, start, 2200);
    Box area = canvas->surface;
    for (int i = 0; i < 70 && part > 0 && part < 1; i++) {
        // Thrown from the two bottom corners, slowed by the air, and falling.
        uint64_t key = (uint64_t)i * 7919;
        float across = ease_out(part * 1.4F) * (0.02F + 0.5F * scatter(key, 0));
        float height =
            ease_out(part * 2.4F) * (0.45F + 0.65F * scatter(key, 1)) - 0.75F * part * part;
        Vec at = {area.width * (i % 2 ? across : 1 - across), area.height * (1 - height)};
        Vec way = vec_of_angle(scatter(key, 2) * 6 + part * (8 + 10 * scatter(key, 3)));
        float size = 5 * canvas->pt * (1 - ease(5 * part - 4));
        draw_line(canvas, vec_along(at, way, -size), vec_along(at, way, size), size / 2,
                  colours[i % COUNT_OF(colours)]);
    }
}
