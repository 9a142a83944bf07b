#include "engine/twists/twist.h"

// There are two planes, and the head changes to the other one. So what was solid turns faint,
// and what is left of the body from the food before turns solid again.
static void swap_planes(Game *game) {
    for (Snake *body = game->snakes; body < game->snakes + game->body_count; body++) {
        if (!(body->events & EVENT_ATE))
            continue;
        for (int i = 1; i < body->length; i++)
            snake_set_form(body, &game->board, i, snake_segment(body, i).form ^ FORM_FAINT);
        game_announce(game,
                      (Incident){PIECE_FAINT, snake_cell(body, 0), body->owner, INCIDENT_CAME});
    }
}

static Effort effort(const Rules *rules) {
    return (Effort){.tick = STACKS_EFFORT, .food = effort_for_each_segment(rules, 16)};
}

static void report(const Game *game, Report *out) {
    report_form(out, "faint", game, FORM_FAINT);
}

const Twist twist_shift = {
    .label = N_("shift"),
    .help = N_("Eating makes your body faint and harmless, until the next food brings it back."),
    .traits = TRAIT_OVERLAPS | TRAIT_SWAPS_PLANES | TRAIT_HARMLESS,
    .effort = effort,
    .settle = swap_planes,
    .report = report,
};
