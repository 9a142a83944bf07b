#include "engine/twists/twist.h"

// Wrapping is a shape of the board, so board.c does all of it.
static const Twist twist_wrap = {.name = "wrap", .help = "Leave by one edge, return by the other."};

extern const Twist twist_faster, twist_blocks, twist_portals, twist_flip, twist_wings, twist_poison,
    twist_statues, twist_dark, twist_bonus, twist_zen;

static const Twist *const twists[TWIST_COUNT] = {
    [TWIST_WRAP] = &twist_wrap,     [TWIST_FASTER] = &twist_faster,
    [TWIST_BLOCKS] = &twist_blocks, [TWIST_PORTALS] = &twist_portals,
    [TWIST_FLIP] = &twist_flip,     [TWIST_WINGS] = &twist_wings,
    [TWIST_POISON] = &twist_poison, [TWIST_STATUES] = &twist_statues,
    [TWIST_DARK] = &twist_dark,     [TWIST_BONUS] = &twist_bonus,
    [TWIST_ZEN] = &twist_zen,
};

const Twist *twist_get(TwistId id) {
    return twists[id];
}

const char *twist_name(TwistId id) {
    return twists[id]->name;
}

const char *twist_help(TwistId id) {
    return twists[id]->help;
}
