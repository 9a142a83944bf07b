// How a twist adds fields to the state line that bots read, without knowing of JSON.
// `key` names a field of an object, and is NULL for an element of a list.
#pragma once

#include "engine/game.h"

typedef struct Report Report;
struct Report {
    void (*open_list)(Report *report, const char *key);
    void (*open_object)(Report *report, const char *key);
    void (*close)(Report *report);
    void (*number)(Report *report, const char *key, int value);
    void (*word)(Report *report, const char *key, const char *text); // NULL for null
};

// Both as [x, y].
void report_point(Report *report, const char *key, Point point);
void report_cell(Report *report, const char *key, const Game *game, Cell cell);

// A list of the cells on which a player can see a piece.
void report_piece(Report *report, const char *key, const Game *game, PieceId piece);

// A list of the cells on which a player can see a segment of this form, and no solid one.
void report_form(Report *report, const char *key, const Game *game, int form);

// The fields of every twist that is on.
void report_twists(Report *report, const Game *game);
