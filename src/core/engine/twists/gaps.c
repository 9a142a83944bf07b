#include "engine/twists/twist.h"

static void open_first_holes(Game *game) {
    for (Snake *body = game->snakes; body < game->snakes + game->body_count; body++)
        for (int i = 1; i < body->length; i += 2)
            snake_set_form(body, &game->board, i, FORM_HOLE);
}

// A head is always solid, so a hole opens as the head moves on.
static void open_hole(Game *game, Snake *snake, const Move *move) {
    bool after_hole = snake->length > 1 && (snake_segment(snake, 1).form & FORM_HOLE);
    if (!move->waits && move->cause == CAUSE_NONE && !after_hole)
        snake_set_form(snake, &game->board, 0, FORM_HOLE);
}

static Effort effort(const Rules *rules) {
    (void)rules;
    return (Effort){.tick = STACKS_EFFORT};
}

static void report(const Game *game, Report *out) {
    report_form(out, "holes", game, FORM_HOLE);
}

const Twist twist_gaps = {
    .label = N_("gaps"),
    .help = N_("Every second segment is a hole that a head can pass through."),
    .traits = TRAIT_OVERLAPS | TRAIT_LAYS_HOLES | TRAIT_HARMLESS,
    .effort = effort,
    .start = open_first_holes,
    .move = open_hole,
    .report = report,
};
