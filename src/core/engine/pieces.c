#include "engine/pieces.h"

#include <stddef.h>

// clang-format off
const Piece pieces[PIECE_COUNT] = {
    [PIECE_NONE]    = {"floor", 0, .glyphs = {" ", "  ", NULL}},
    // Floor that no snake can reach.
    [PIECE_VOID]    = {"void", 1, .lasts = true, .glyphs = {"-", "--", "╌╌"}},
    // No head ever lands on one: see board_next(). It is drawn with its level's letter.
    [PIECE_WARP]    = {"warp", 2, .lasts = true, .tint = TINT_WARP, .glyphs = {"A", "AA", NULL}},
    [PIECE_WALL]    = {"wall", 3, .kills = CAUSE_WALL, .lasts = true, .glyphs = {"#", "##", "  "}},
    [PIECE_BLOCK]   = {"block", 4, .kills = CAUSE_WALL, .lasts = true, .glyphs = {"#", "##", NULL}},
    [PIECE_STATUE]  = {"statue", 7, .kills = CAUSE_WALL, .fade = 10, .glyphs = {"X", "XX", "  "}},
    [PIECE_WORN]    = {"worn", 6, .kills = CAUSE_WALL, .fade = 20, .glyphs = {"x", "xx", "╱ "}},
    [PIECE_CRACKED] = {"cracked", 5, .kills = CAUSE_WALL, .fade = 30, .glyphs = {";", ";;", "╳╳"}},

    [PIECE_FOOD]    = {"food", 1, .is_item = true, .glows = true, .appeal = APPEAL_SOUGHT,
                       .tint = TINT_FOOD, .glyphs = {"*", "()", NULL}},
    [PIECE_POISON]  = {"poison", 2, .is_item = true, .appeal = APPEAL_SHUNNED,
                       .tint = TINT_POISON, .glyphs = {"!", "><", NULL}},
    [PIECE_BONUS]   = {"bonus", 3, .is_item = true, .glows = true, .appeal = APPEAL_SOUGHT,
                       .tint = TINT_BONUS, .glyphs = {"$", "$$", NULL}},
};
// clang-format on

const char *cause_name(Cause cause) {
    static const char *const names[CAUSE_COUNT] = {"none", "wall", "self", "snake", "head-on"};
    return names[cause];
}
