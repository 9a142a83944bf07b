// Wrapping is a shape of the board, so board.c does all of it.
#include "engine/twists/twist.h"

const Twist twist_wrap = {
    .label = N_("wrap"),
    .help = N_("Leave by one edge, return by the other."),
    .traits = TRAIT_HARMLESS,
};
