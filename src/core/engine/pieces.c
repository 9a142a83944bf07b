#include "engine/pieces.h"

#include "base/language.h"

#include <stddef.h>

// clang-format off
// The bits of `sides` are, from the lowest: up, right, down, left.
static const Glyphs arrow_glyphs[16] = {
    [1] = {"^", "^^", NULL}, [2] = {">", ">>", NULL}, [4] = {"v", "vv", NULL},
    [8] = {"<", "<<", NULL},
};

// The narrow glyph is a cup whose mouth is on an open side. Of the two plain ones, the first
// shows the shields on the left and on top, and the second those on the right and below.
static const Glyphs shield_glyphs[16] = {
    [1]  = {"n", "\")", NULL}, [2]  = {")", "(|", NULL}, [3]  = {")", "\"|", NULL},
    [4]  = {"u", "(_", NULL},  [5]  = {"(", "\"_", NULL}, [6]  = {"u", "(J", NULL},
    [7]  = {")", "\"J", NULL}, [8]  = {"(", "|)", NULL}, [9]  = {"n", "F)", NULL},
    [10] = {"u", "||", NULL},  [11] = {"n", "F|", NULL}, [12] = {"(", "|_", NULL},
    [13] = {"(", "F_", NULL},  [14] = {"u", "|J", NULL},
};

#define OF_STATUE {N_("You hit a statue."), N_("%s hit a statue.")}

const Piece pieces[PIECE_COUNT] = {
    [PIECE_NONE]    = {"floor", N_("floor"), 0, .glyphs = {" ", "  ", NULL}},
    // Floor that no snake can reach.
    [PIECE_VOID]    = {"void", N_("void"), 1, .lasts = true, .glyphs = {"-", "--", "╌╌"}},
    // No head ever lands on one: see board_next(). It is drawn with its level's letter.
    [PIECE_WARP]    = {"warp", N_("warp"), 2, .lasts = true, .tint = TINT_WARP,
                       .glyphs = {"A", "AA", NULL}},
    [PIECE_WALL]    = {"wall", N_("wall"), 3, .kills = CAUSE_WALL, .lasts = true,
                       .glyphs = {"#", "##", "  "},
                       .epitaph = {N_("You hit the wall."), N_("%s hit the wall.")}},
    [PIECE_BLOCK]   = {"block", N_("block"), 4, .kills = CAUSE_WALL, .lasts = true,
                       .glyphs = {"#", "##", NULL},
                       .epitaph = {N_("You hit a block."), N_("%s hit a block.")}},
    [PIECE_STATUE]  = {"statue", N_("statue"), 7, .kills = CAUSE_WALL, .fade = 10,
                       .glyphs = {"X", "XX", "  "}, .epitaph = OF_STATUE},
    [PIECE_WORN]    = {"worn", N_("worn statue"), 6, .kills = CAUSE_WALL, .fade = 20,
                       .glyphs = {"x", "xx", "╱ "}, .epitaph = OF_STATUE},
    [PIECE_CRACKED] = {"cracked", N_("cracked statue"), 5, .kills = CAUSE_WALL, .fade = 30,
                       .glyphs = {";", ";;", "╳╳"}, .epitaph = OF_STATUE},
    // Floor that has closed.
    [PIECE_RING]    = {"ring", N_("closed ring"), 8, .kills = CAUSE_WALL, .lasts = true,
                       .fade = 15, .glyphs = {"W", "%%", "░░"},
                       .epitaph = {N_("You hit the closing wall."),
                                   N_("%s hit the closing wall.")}},
    // It has no axis of its own: a body may run over it either way.
    [PIECE_BRIDGE]  = {"bridge", N_("bridge"), 9, .no_turns = true, .crossable = true,
                       .needs_room = true, .tint = TINT_WARP, .glyphs = {"H", ")(", NULL}},
    [PIECE_MINE]    = {"mine", N_("mine"), 10, .kills = CAUSE_BLAST, .needs_room = true,
                       .reach = 1, .tint = TINT_POISON, .glyphs = {"m", "<>", NULL},
                       .epitaph = {N_("You ran into a mine."), N_("%s ran into a mine.")}},
    // Its tile's one side is the way that it points. It does nothing while a body is on it.
    [PIECE_ARROW]   = {"arrow", N_("arrow"), 11, .barrier = PIECE_ARROW, .no_turns = true,
                       .steers = true, .tint = TINT_WARP, .glyphs = {">", ">>", NULL},
                       .glyphs_by_sides = arrow_glyphs,
                       .epitaph = {N_("You ran into the point of an arrow."),
                                   N_("%s ran into the point of an arrow.")}},
    // Its tile's `sides` are where the segments lie that it grew from. It goes with the last.
    [PIECE_HEDGE]   = {"hedge", N_("hedge"), 12, .kills = CAUSE_WALL, .fade = 25,
                       .glyphs = {"w", "ww", NULL},
                       .epitaph = {N_("You ran into a hedge."), N_("%s ran into a hedge.")}},

    // Its tile's `sides` are its shields.
    [PIECE_FOOD]    = {"food", N_("food"), 1, .is_item = true, .barrier = PIECE_SHIELD,
                       .glows = true, .appeal = APPEAL_SOUGHT, .tint = TINT_FOOD,
                       .glyphs = {"*", "()", NULL}, .glyphs_by_sides = shield_glyphs},
    [PIECE_POISON]  = {"poison", N_("poison"), 2, .is_item = true, .appeal = APPEAL_SHUNNED,
                       .tint = TINT_POISON, .glyphs = {"!", "><", NULL}},
    [PIECE_BONUS]   = {"bonus", N_("bonus"), 3, .is_item = true, .glows = true,
                       .appeal = APPEAL_SOUGHT, .tint = TINT_BONUS, .glyphs = {"$", "$$", NULL}},
    [PIECE_KEY]     = {"key", N_("key"), 4, .is_item = true, .opens = PIECE_CHEST, .glows = true,
                       .appeal = APPEAL_SOUGHT, .tint = TINT_BONUS, .glyphs = {"k", "o=", NULL}},
    [PIECE_CHEST]   = {"chest", N_("chest"), 5, .is_item = true, .kills = CAUSE_WALL,
                       .needs_room = true, .glows = true, .tint = TINT_BONUS, .fade = 20,
                       .glyphs = {"]", "[*", NULL},
                       .epitaph = {N_("You hit a locked chest."), N_("%s hit a locked chest.")}},
    [PIECE_CRATE]   = {"crate", N_("crate"), 6, .is_item = true, .target = PIECE_MARK,
                       .glows = true, .appeal = APPEAL_SOUGHT, .tint = TINT_BONUS,
                       .glyphs = {"[", "[]", NULL}},
    // Any crate may go on any mark.
    [PIECE_MARK]    = {"mark", N_("mark"), 7, .is_item = true, .lies_flat = true,
                       .needs_room = true, .glows = true, .tint = TINT_FOOD,
                       .glyphs = {"_", "__", NULL}},
    // The cell between two posts, which stand on its tile's `sides`.
    [PIECE_GATE]    = {"gate", N_("gate"), 8, .is_item = true, .opens = PIECE_POST, .glows = true,
                       .appeal = APPEAL_SOUGHT, .tint = TINT_FOOD, .glyphs = {"?", "??", NULL}},
    [PIECE_POST]    = {"post", N_("post"), 9, .is_item = true, .kills = CAUSE_WALL,
                       .needs_room = true, .glows = true, .glyphs = {"|", "][", NULL},
                       .epitaph = {N_("You hit a gatepost."), N_("%s hit a gatepost.")}},
    // A mine that has been lit. Its Item counts the ticks to the blast.
    [PIECE_FUSE]    = {"fuse", N_("lit mine"), 10, .is_item = true, .kills = CAUSE_BLAST,
                       .needs_room = true, .reach = 1, .glows = true, .tint = TINT_POISON,
                       .glyphs = {"M", "<!", NULL},
                       .epitaph = {N_("You were blown up by a mine."),
                                   N_("%s was blown up by a mine.")}},

    [PIECE_SHIELD]  = {"shield", N_("shield"), 13, .is_sign = true, .glyphs = {"u", "|J", NULL},
                       .epitaph = {N_("You hit a shield."), N_("%s hit a shield.")}},
    // These two stand for segments: see Segment's `form`.
    [PIECE_HOLE]    = {"hole", N_("hole"), 14, .is_sign = true, .glyphs = {",", ", ", NULL}},
    [PIECE_FAINT]   = {"faint", N_("faint body"), 15, .is_sign = true,
                       .glyphs = {"'", "''", NULL}},
    // See Meter.
    [PIECE_HUNGER]  = {"hunger", N_("hunger"), 16, .is_sign = true, .tint = TINT_FOOD,
                       .glyphs = {"h", "hh", NULL},
                       .epitaph = {N_("You starved."), N_("%s starved.")}},
    // A cell that is about to be deadly: see game_threat().
    [PIECE_THREAT]  = {"threat", N_("danger"), 17, .is_sign = true, .tint = TINT_POISON,
                       .fade = 30, .glyphs = {"/", "//", NULL}},
};
// clang-format on

const char *cause_name(Cause cause) {
    static const char *const names[CAUSE_COUNT] = {"none",    "wall",  "self",  "snake",
                                                   "head-on", "blast", "hunger"};
    return names[cause];
}

const Epitaph *epitaph_of(Cause cause, PieceId killer) {
    static const Epitaph of_self = {N_("You ran into yourself."), N_("%s bit their own body.")},
                         of_snake = {N_("You ran into a snake."), N_("%s ran into a snake.")},
                         of_head = {N_("You met a snake head-on."), N_("%s met a snake head-on.")};
    if (killer != PIECE_NONE)
        return &pieces[killer].epitaph;
    // clang-format off
    switch (cause) {
    case CAUSE_SELF:    return &of_self;
    case CAUSE_SNAKE:   return &of_snake;
    case CAUSE_HEAD_ON: return &of_head;
    case CAUSE_BLAST:   return &pieces[PIECE_FUSE].epitaph;
    case CAUSE_HUNGER:  return &pieces[PIECE_HUNGER].epitaph;
    default:            return &pieces[PIECE_WALL].epitaph;
    }
    // clang-format on
}
