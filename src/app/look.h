// Looks are data: every front end draws from these rows.
#pragma once

#include "engine/modes.h"

// The first six are in the order of the modes whose defaults they are.
typedef enum {
    LOOK_CLASSIC,
    LOOK_TILES,
    LOOK_RUSH,
    LOOK_DOTS,
    LOOK_CONSOLE,
    LOOK_STROLL,
    LOOK_DARK,
    LOOK_LCD,
    LOOK_CONTRAST,
    LOOK_COUNT,
    LOOK_OF_MODE = LOOK_COUNT, // as a preference: whichever the mode has
} LookId;

typedef enum {
    STYLE_SMOOTH,
    STYLE_BEVELLED,
    STYLE_OUTLINED,
    STYLE_SPRITES,
    STYLE_ASCII,
    STYLE_SQUARES,
    STYLE_LCD,
} Style;

typedef enum { SCORE_IN_BAR, SCORE_ON_FIELD, SCORE_ABOVE, SCORE_BELOW } ScorePlace;

// How the end of a game is shown.
typedef enum {
    ENDING_CARD,     // over the board
    ENDING_IN_SCORE, // the score line turns into the news, in `alert`
    ENDING_CLEARS,   // the board is cleared for the title, in `alert`
    ENDING_BELOW,    // lines under the score
} Ending;

typedef uint32_t Rgb; // 0xRRGGBB

typedef struct {
    const char *name, *help;
    Style style;
    int cell_px; // at the window's opening size
    ScorePlace score_place;
    const char *score_label; // "Score"
    Ending ending;
    const char *game_over; // "Game Over"

    Rgb page, text, faint, accent, alert; // around the board, and in menus
    Rgb field, field_alt;                 // chequered where they differ
    Rgb grid, wall, food, poison, bonus, warp;
    Rgb snakes[MAX_SNAKES], head; // `head` is the first snake's
} Look;

const Look *look_get(LookId id);

static inline bool look_is_monospaced(const Look *look) {
    return look->style == STYLE_ASCII || look->style == STYLE_LCD;
}
