// What is seen when something happens to a piece: sparks, ripples and waves.
#include "scene/art/art.h"
#include "scene/effects.h"

// Round sparks in the looks that glide, and square ones that move in steps in the rest.
static void draw_sparks(const Stage *stage, const Happening *happening, float reach, Rgb colour) {
    float part = canvas_animate(stage->canvas, happening->time, 450);
    if (part <= 0 || part >= 1)
        return;
    part = stage->glides ? part : ceilf(part * 4) / 5;
    const Look *look = stage->look;
    bool is_plain = look_is_monochrome(look);
    Vec at = stage_centre(stage, happening->cell);
    for (int i = 0; i < (int)(10 * reach); i++) {
        Vec way = vec_of_angle((i + scatter(happening->serial, i)) * 2 * PI / (10 * reach));
        float far = (0.3F + ease_out(part) * (0.4F + 0.6F * scatter(happening->serial, 40 + i)));
        float side = stage->cell * (0.12F + 0.14F * reach) * (1 - part);
        Vec spark = vec_along(at, way, far * reach * stage->cell);
        Rgb own = is_plain ? look->wall : i % 3 ? colour : GOLD;
        if (stage->glides)
            draw_taper(stage->canvas, vec_along(spark, way, -side), side / 5, spark, side / 2, own);
        else
            draw_box(stage->canvas, box_around(spark, side, side), 0, own);
    }
}

static void draw_ripple(const Stage *stage, const Happening *happening, float reach, Rgb colour) {
    float part = canvas_animate(stage->canvas, happening->time, 420);
    if (part <= 0 || part >= 1)
        return;
    part = stage->glides ? part : ceilf(part * 4) / 5;
    float side = 2 * stage->cell * lerp(0.4F, reach, ease_out(part));
    stage->canvas->opacity = 1 - part;
    draw_outline(stage->canvas, box_around(stage_centre(stage, happening->cell), side, side),
                 stage->glides ? side : 0, stage->cell * 0.12F * reach * (1 - part), colour);
    stage->canvas->opacity = 1;
}

// A ring that closes sends a wave inward.
static void draw_closing(const Stage *stage, const Happening *happening) {
    float part = canvas_animate(stage->canvas, happening->time, 450);
    if (part <= 0 || part >= 1)
        return;
    float inset = stage_box(stage, happening->cell).x - stage->whole.x + stage->cell;
    stage->canvas->opacity = 0.7F * (1 - part);
    draw_outline(stage->canvas, box_overlap(stage->field, box_inset(stage->whole, inset, inset)), 0,
                 stage->cell * ease_out(part), stage->look->wall);
    stage->canvas->opacity = 1;
}

void draw_incident(const Stage *stage, const Happening *happening) {
    const Piece *piece = &pieces[happening->piece];
    Rgb colour = look_colour_of(stage->look, happening->piece);
    Burst burst = art_of(happening->piece)->burst;
    if (happening->incident == INCIDENT_MOVED || happening->piece == PIECE_THREAT)
        return;
    if (piece->lasts) {
        draw_closing(stage, happening);
    } else if (happening->incident == INCIDENT_CAME || happening->incident == INCIDENT_WORKED) {
        draw_ripple(stage, happening, happening->incident == INCIDENT_CAME ? 1.5F : 1, colour);
    } else if (burst == BURST_BLAST) {
        draw_ripple(stage, happening, piece->reach + 1.2F, colour);
        draw_sparks(stage, happening, piece->reach + 1, 0xFF7A1E);
    } else {
        draw_sparks(stage, happening, 1,
                    burst == BURST_SPLINTERS ? ink_colour(stage->look, 'd', 0) : colour);
    }
}
