// Changes to a level that is being edited. Such a level may lack parts, and keeps whatever a
// smaller size has left beyond its edges. Those that return text return NULL, or why they refused.
#pragma once

#include "engine/level.h"

// Leaves out all that lies beyond the edges.
void sketch_crop(Level *level);

// A wall, a fixed piece or PIECE_NONE. PIECE_WARP stands for what they cannot cover: a start,
// a warp, or the cell that a warp leads to.
PieceId sketch_piece_at(const Level *level, Point at);

// Puts a wall or a fixed piece on a cell. PIECE_NONE erases whatever is there.
const char *sketch_paint(Level *level, Point at, PieceId piece);

// Takes a wall, a fixed piece or a warp's mouth off a cell.
void sketch_bare(Level *level, Point at);

// The index of the start on a cell, or -1.
int sketch_start_at(const Level *level, Point at);

// A stroke of the start tool. It turns or moves the start that it begins on, and otherwise
// moves the nearest, unless it `adds` one.
const char *sketch_start(Level *level, Point from, Point to, bool adds);

// The warp that has no other end yet, or none on the board. NULL if there is none.
const Warp *sketch_waiting_warp(const Level *level);

// These two see only the warps that are wholly on the board.
const Warp *sketch_warp_at(const Level *level, Point at);
bool sketch_has_landing(const Level *level, Point at);

// A stroke of the warp tool. It moves the end that it begins on, or else finishes the warp that
// waits, or else makes a new one.
const char *sketch_warp(Level *level, Point from, Point to, WarpKind kind, int side);

// The warp's other end then waits.
void sketch_erase_mouth(Level *level, Point at);
void sketch_erase_landing(Level *level, Point at);

void sketch_crop_warps(Level *level);
