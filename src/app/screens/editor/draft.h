// A level being edited, which need not be playable yet, with its history.
#pragma once

#include "app/screens/editor/problems.h"

enum { MAX_UNDOS = 200 };

typedef struct {
    Level sketch; // see sketch.h; changes are made to this
    Point extent; // the largest size that it has had

    // These follow from the sketch.
    Level level; // cropped
    char *text;
    Game *preview;
    Problem problem;

    Level *history; // the sketch after each change, oldest first
    size_t history_count, history_capacity;
    size_t now;       // the one that is on show; those after it can be redone
    char *now_text;   // its text, which differs from `text` in the middle of a stroke
    uint32_t changes; // rises with each, undoing included
    char *saved_text; // the level as it was opened or last saved
} Draft;

// With NULL, starts an empty level.
void draft_open(Draft *draft, const Level *level);
void draft_release(Draft *draft);

// Shows a sketch, until it is settled as one step of undo, or dropped.
void draft_show(Draft *draft, const Level *sketch);
void draft_settle(Draft *draft);
void draft_revert(Draft *draft);

// Shows and settles.
void draft_change(Draft *draft, const Level *sketch);

// `step` is -1 to undo, or 1 to redo.
bool draft_can_go(const Draft *draft, int step);
void draft_go(Draft *draft, int step);

bool draft_is_saved(const Draft *draft);
