// The rounded snake's head and markings.
#include "scene/painters/serpent.h"

enum { PUPIL = 0x141B33, MOUTH = 0x4A1230, TONGUE = 0xE8415C };
enum { BLUSH = 0xFFB3C1, SPROUT = 0x2F9E44, IVORY = 0xFFF3D6 };

// A point on the head, in cells ahead of its centre and to its right.
static Vec on_face(const Face *face, float ahead, float right) {
    Vec way = vec_of_angle(face->angle);
    return (Vec){face->at.x + (way.x * ahead - way.y * right) * face->size,
                 face->at.y + (way.y * ahead + way.x * right) * face->size};
}

static void draw_tongue(Canvas *canvas, const Face *face) {
    float reach = 0.35F + 0.36F * face->tongue, radius = 0.035F * face->size;
    Vec fork = on_face(face, reach, 0);
    draw_line(canvas, face->at, fork, radius * 1.2F, TONGUE);
    for (int side = -1; side <= 1; side += 2)
        draw_taper(canvas, fork, radius, on_face(face, reach + 0.13F, side * 0.09F), radius * 0.6F,
                   TONGUE);
}

static void draw_mouth(Canvas *canvas, const Face *face) {
    float size = face->size, gape = face->gape;
    Vec at = on_face(face, 0.2F + 0.06F * gape, 0);
    draw_disc(canvas, at, size * (0.25F + 0.2F * gape), face->colour);
    draw_disc(canvas, at, size * (0.17F + 0.2F * gape), MOUTH);
    draw_disc(canvas, on_face(face, 0.3F + 0.06F * gape, 0), size * 0.13F * gape, TONGUE);
    for (int side = -1; side <= 1; side += 2)
        draw_taper(canvas, on_face(face, 0.2F, side * 0.17F), size * 0.07F,
                   on_face(face, 0.22F + 0.2F * gape, side * 0.17F), size * 0.015F, WHITE);
}

static void draw_eye(Canvas *canvas, const Face *face, int side) {
    float size = face->size;
    Vec at = on_face(face, -0.1F - 0.08F * face->gape, side * 0.24F);
    if (face->seat != SEAT_MEDIUM)
        draw_disc(canvas, at, size * 0.23F, face->colour);
    if (face->blink > 0.5F) {
        draw_arc(canvas, at, size * 0.11F, size * 0.05F, face->angle - 1.2F, 2.4F, PUPIL);
        return;
    }
    // A white eye needs a rim to show on a pale snake.
    if (is_light(face->colour))
        draw_disc(canvas, at, size * 0.2F, mix(face->colour, PUPIL, 0.75F));
    draw_disc(canvas, at, size * 0.175F, WHITE);
    if (face->dead) {
        draw_cross(canvas, at, size * 0.075F, PUPIL);
        return;
    }
    Vec pupil = vec_along(at, face->gaze, size * 0.075F);
    draw_disc(canvas, pupil, size * (face->seat == SEAT_EASY ? 0.125F : 0.105F), PUPIL);
    draw_disc(canvas, vec_along(pupil, (Vec){-1, -1}, size * 0.032F), size * 0.032F, WHITE);
}

// Rosy cheeks and a sprout.
static void draw_sweet_features(Canvas *canvas, const Face *face, int side) {
    draw_disc(canvas, on_face(face, 0.17F - 0.2F * face->gape, side * 0.29F), face->size * 0.095F,
              BLUSH);
    draw_taper(canvas, on_face(face, -0.36F, 0), face->size * 0.03F,
               on_face(face, -0.56F, side * 0.15F), face->size * 0.085F, SPROUT);
}

// A bandit's mask, with its ribbon flying. It goes under the eyes.
static void draw_mask(Canvas *canvas, const Face *face) {
    float back = -0.1F - 0.08F * face->gape;
    draw_line(canvas, on_face(face, back, -0.25F), on_face(face, back, 0.25F), face->size * 0.235F,
              PUPIL);
    for (int i = 0; i < 2; i++)
        draw_taper(canvas, on_face(face, back, 0.44F), face->size * 0.03F,
                   on_face(face, back - 0.32F + 0.2F * i, 0.58F + 0.1F * i), face->size * 0.06F,
                   PUPIL);
}

static void draw_heavy_lid(Canvas *canvas, const Face *face, int side) {
    float back = -0.22F - 0.08F * face->gape;
    draw_line(canvas, on_face(face, back, side * 0.12F), on_face(face, back, side * 0.36F),
              face->size * 0.085F, PUPIL);
}

// A scowl, horns and fangs.
static void draw_fierce_features(Canvas *canvas, const Face *face, int side) {
    float size = face->size, back = -0.08F * face->gape;
    draw_taper(canvas, on_face(face, back - 0.34F, side * 0.3F), size * 0.1F,
               on_face(face, back - 0.66F, side * 0.44F), size * 0.015F, IVORY);
    draw_taper(canvas, on_face(face, back - 0.1F, side * 0.06F), size * 0.05F,
               on_face(face, back - 0.3F, side * 0.38F), size * 0.08F, PUPIL);
    if (face->gape <= 0.05F)
        draw_taper(canvas, on_face(face, 0.43F, side * 0.16F), size * 0.065F,
                   on_face(face, 0.68F, side * 0.13F), size * 0.012F, WHITE);
}

void draw_face(Canvas *canvas, const Face *face) {
    float size = face->size;
    if (face->gape > 0.05F)
        draw_mouth(canvas, face);
    else if (face->tongue > 0)
        draw_tongue(canvas, face);
    float snout = 0.17F - 0.25F * face->gape;
    draw_taper(canvas, on_face(face, -0.08F - 0.06F * face->gape, 0), size * 0.42F,
               on_face(face, snout, 0), size * 0.33F, face->colour);
    if (face->seat == SEAT_MEDIUM)
        draw_mask(canvas, face);
    for (int side = -1; side <= 1; side += 2) {
        draw_disc(canvas, on_face(face, snout + 0.19F, side * 0.1F), size * 0.03F,
                  mix(face->colour, PUPIL, 0.55F));
        draw_eye(canvas, face, side);
        if (face->seat == SEAT_EASY)
            draw_sweet_features(canvas, face, side);
        else if (face->seat == SEAT_MEDIUM && !face->dead)
            draw_heavy_lid(canvas, face, side);
        else if (face->seat == SEAT_HARD)
            draw_fierce_features(canvas, face, side);
    }
}

void draw_pattern(Canvas *canvas, int pattern, Vec at, Vec forward, float radius, Rgb colour) {
    Vec across = {-forward.y, forward.x};
    if (pattern == 1) {
        draw_line(canvas, vec_along(at, across, -0.68F * radius),
                  vec_along(at, across, 0.68F * radius), 0.26F * radius, colour);
    } else if (pattern == 2) {
        draw_disc(canvas, at, 0.5F * radius, colour);
    } else if (pattern == 3) {
        Vec tip = vec_along(at, forward, 0.35F * radius);
        Vec back = vec_along(at, forward, -0.3F * radius);
        for (int side = -1; side <= 1; side += 2)
            draw_line(canvas, tip, vec_along(back, across, side * 0.58F * radius), 0.18F * radius,
                      colour);
    }
}
