// Where the board goes, and what is said about it. Nothing is given a place on the board.
#pragma once

#include "scene/type.h"

enum { TEXT_LINE = 26 }; // points

typedef struct {
    Box room;             // that all the rest lie in
    Box board;            // within its border
    Box timeline, status; // a replay's own lines, or empty
    float scores_height;  // above or below the board, or 0 if the scores stand beside it
} Places;

// The room that the view's look keeps round its board.
Margins margins_of(const View *view);

// The surface, less what the hints of a game take at its foot.
Box room_above_hints(const Canvas *canvas);

Places places_in(const Canvas *canvas, Box room);

// A strip as wide as the field, unless the field is too narrow to hold much.
Box strip_by_field(const Canvas *canvas, const Places *places, Box field, float y, float height);

// `walls` is the field with its border.
Box place_of_scores(const Canvas *canvas, const Places *places, Box walls);
