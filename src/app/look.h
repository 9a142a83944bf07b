// Looks are data: every front end draws from these rows.
#pragma once

#include "engine/pieces.h"
#include "engine/rules.h"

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

// Which file of scene/painters draws the board.
typedef enum {
    PAINTER_SMOOTH,
    PAINTER_SQUARES,
    PAINTER_SPRITES,
    PAINTER_LCD,
    PAINTER_LETTERS
} PainterId;

typedef enum { SQUARE_FLAT, SQUARE_BEVELLED, SQUARE_OUTLINED } SquareEdge;

typedef enum { SCORE_IN_BAR, SCORE_ABOVE, SCORE_BELOW } ScorePlace;

// Where the title of a result goes.
typedef enum {
    TITLE_ON_CARD,
    TITLE_IN_SCORE, // the score line turns into the news
    TITLE_ON_FIELD, // the board is cleared for it
    TITLE_BELOW,    // in a line under the score
} TitlePlace;

// The room round a board, in points, and the border's width if that is made of cells.
typedef struct {
    float side, top, bottom;
    int border_cells;
} Margins;

// A way of drawing, which several looks may share. Lengths are in points.
typedef struct {
    PainterId painter;
    bool is_soft;     // round corners, pictures in place of words, and cards that fade in
    bool glides;      // things move between ticks
    bool is_lettered; // every thing is one character, with no colours of its own in a terminal
    bool is_monospaced;
    SquareEdge square_edge;
    bool has_round_food; // among squares
    int cell_size;       // at the window's opening size
    int border;          // its thickness, or 0 for none
    Margins margins;

    ScorePlace score_place;
    int score_size; // where it is a line of words
    bool has_thin_score;
    const char *score_line, *final_line; // formats for the score, marked with N_()
    const char *game_over;
    TitlePlace title_place;
    bool has_huge_title; // after a death

    // In a terminal with colours.
    const char *texture;   // two columns of the first snake's body, or NULL for a line along it
    bool has_bare_texture; // drawn on the field, and not on a block of the snake's colour
    bool has_hollow_eyes;
} Style;

typedef enum {
    FRUIT_OWN, // the look's, which is most often an apple
    FRUIT_CHERRIES,
    FRUIT_STRAWBERRY,
    FRUIT_MELON,
    FRUIT_CARROT,
    FRUIT_BLUEBERRIES,
    FRUIT_COUNT
} Fruit;

typedef uint32_t Rgb; // 0xRRGGBB

// What adorns the floor and the walls. The worlds' are in the order of WorldId.
typedef enum {
    SCENERY_NONE,
    SCENERY_COURTYARD,
    SCENERY_MEADOW,
    SCENERY_SHORE,
    SCENERY_CAVERNS,
    SCENERY_PEAKS,
    SCENERY_STARS,
    SCENERY_COUNT,
} Scenery;

typedef struct {
    const char *name;         // for files and flags
    const char *label, *help; // for players, marked with N_()
    const Style *style;

    Rgb page, text, faint, accent, alert; // around the board, and in menus
    Rgb field, field_alt;                 // the floor, and the joints between its tiles
    Rgb grid, wall, food, poison, bonus, warp;
    Rgb snakes[MAX_SNAKES], head; // `head` is the first snake's

    // These are 0 but in a look that outfit.h has dressed.
    int pattern; // of the first snake, which takes that of the snake with this index
    Fruit fruit;

    Scenery scenery;
    Rgb bloom, sky; // of the scenery: its flowers or crystals, and behind its landscape
} Look;

const Look *look_get(LookId id);

// The look that a mode has unless the player picks another.
LookId look_of_mode(ModeId mode);

// Differs between looks that draw differently.
uint64_t look_fingerprint(const Look *look);

Rgb look_colour_of(const Look *look, PieceId piece);

// One of six, for things that come in pairs. The first is the look's `warp`.
Rgb look_colour_of_pair(const Look *look, int pair);

// A rival's face in three ASCII characters, or "" for any other seat.
const char *look_face_of(Seat seat);

// Whether a board that scrolls points the way to such a piece: food, or what leads to it.
static inline bool look_points_to(PieceId piece) {
    return piece == PIECE_FOOD || pieces[piece].opens || pieces[piece].target;
}

// What tells the snakes apart besides colour: 0 for none, and then bands, spots and chevrons.
static inline int look_pattern_of(const Look *look, int snake) {
    return snake == 0 ? look->pattern : snake;
}

static inline bool look_is_monochrome(const Look *look) {
    return look->food == look->wall;
}
