// The table of twists. Each one's behaviour is a file in twists/.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A row is a twist's constant, its id and its name. Twists act in the order of the rows, and
// a new one may go between any two. Ids are stored and hashed, so a new one takes the next.
// clang-format off
#define TWIST_TABLE(ROW)                                                                \
    ROW(TWIST_WRAP,     0, wrap)                                                        \
    ROW(TWIST_FASTER,   1, faster)                                                      \
    ROW(TWIST_BLOCKS,   2, blocks)                                                      \
    ROW(TWIST_DUEL,    11, duel)    /* its winner may go through a portal */            \
    ROW(TWIST_PORTALS,  3, portals)                                                     \
    ROW(TWIST_GATES,   20, gates)   /* this and the next two are the order of tasks */  \
    ROW(TWIST_KEYS,    18, keys)                                                        \
    ROW(TWIST_CRATES,  19, crates)                                                      \
    ROW(TWIST_SHIELDS, 22, shields) /* to the partner too, but not to poison */         \
    ROW(TWIST_FLIP,     4, flip)                                                        \
    ROW(TWIST_MAGNET,  21, magnet)  /* food that it pulls does not fly */               \
    ROW(TWIST_WINGS,    5, wings)                                                       \
    ROW(TWIST_POISON,   6, poison)                                                      \
    ROW(TWIST_STATUES,  7, statues)                                                     \
    ROW(TWIST_DARK,     8, dark)                                                        \
    ROW(TWIST_BONUS,    9, bonus)                                                       \
    ROW(TWIST_GAPS,    14, gaps)                                                        \
    ROW(TWIST_SHIFT,   16, shift)                                                       \
    ROW(TWIST_BRIDGES, 15, bridges)                                                     \
    ROW(TWIST_MINES,   23, mines)                                                       \
    ROW(TWIST_ARROWS,  24, arrows)                                                      \
    ROW(TWIST_HUNGER,  26, hunger)                                                      \
    ROW(TWIST_HEDGES,  25, hedges)                                                      \
    ROW(TWIST_FEAST,   12, feast)                                                       \
    ROW(TWIST_CLOSING, 13, closing)                                                     \
    ROW(TWIST_MIRROR,  17, mirror)  /* to share every death with the twin */            \
    ROW(TWIST_ZEN,     10, zen)     /* last, to overrule every death */
// clang-format on

#define TWIST_CONSTANT(constant, id, name) constant = (id),
typedef enum { TWIST_TABLE(TWIST_CONSTANT) } TwistId;

#define TWIST_LETTER(constant, id, name) "x"
#define TWIST_WORD(constant, id, name) #name ","
enum {
    TWIST_COUNT = sizeof(TWIST_TABLE(TWIST_LETTER)) - 1,
    TWISTS_TEXT_SIZE = sizeof(TWIST_TABLE(TWIST_WORD)), // holds every name, with commas
};

typedef uint32_t TwistSet;
#define TWIST_BIT(id) (UINT32_C(1) << (id))
_Static_assert(TWIST_COUNT <= 32, "a TwistSet has a bit for each twist");

static inline bool twists_have(TwistSet set, int id) {
    return set & TWIST_BIT(id);
}

// What the rest of the program needs to know of a twist, so that none of it names one.
typedef enum {
    TRAIT_SOLO_ONLY = 1 << 0,
    TRAIT_NEVER_KILLS = 1 << 1,   // so its games are not ranked
    TRAIT_CHANGES_SPEED = 1 << 2, // so the speed is shown
    TRAIT_HIDES = 1 << 3,         // only what is near a head or a piece that glows is shown
    TRAIT_JUMPS = 1 << 4,         // a head may land far from its neck
    TRAIT_SWAPS_ENDS = 1 << 5,    // on eating
    TRAIT_LEAVES_BODY = 1 << 6,   // on eating, the cells under the body turn solid
    TRAIT_HARMLESS = 1 << 7,      // it cannot break the autopilot's guarantee
    TRAIT_VERSUS_ONLY = 1 << 8,
    TRAIT_LONGER_WINS = 1 << 9,   // when heads meet, by `length` before the tick
    TRAIT_THREATENS = 1 << 10,    // see game_threat()
    TRAIT_OVERLAPS = 1 << 11,     // a cell may hold several segments: see stacks.h
    TRAIT_TWIN = 1 << 12,         // see `body_count` and game_image()
    TRAIT_SWAPS_PLANES = 1 << 13, // on eating, each segment but the head gains or loses FORM_FAINT
    TRAIT_LAYS_HOLES = 1 << 14,   // a head leaves a FORM_HOLE behind it unless its neck is one
    TRAIT_FENCES_BODY = 1 << 15,  // on eating, the free cells beside the body turn solid
    TRAIT_PULLS_FOOD = 1 << 16,   // toward a head that is near
} Trait;

// Whether any twist of the set has the trait.
bool twists_any(TwistSet set, Trait trait);
bool twists_all(TwistSet set, Trait trait);

// The twists that cannot go with some twist of the set, however many snakes play.
TwistSet twists_refused_by(TwistSet set);

// For files and flags.
const char *twist_name(int id);

// For players, translated. The label is in lower case.
const char *twist_label(int id);
const char *twist_help(int id);
