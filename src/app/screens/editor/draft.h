// A level being edited, which need not be playable yet, with its history.
#pragma once

#include "base/text.h"
#include "engine/game.h"

typedef enum { TOOL_WALL, TOOL_START, TOOL_WARP, TOOL_ERASE, TOOL_COUNT } Tool;

enum { MAX_UNDOS = 200 };

typedef struct {
    Level level;
    Game *preview;
    Level *history; // before each change, oldest first
    size_t history_count, history_capacity;
    uint32_t changes; // rises with each, undoing included
    char *saved_text; // the level as it was opened or last saved
} Draft;

const char *tool_label(Tool tool);

// With NULL, starts an empty level.
void draft_open(Draft *draft, const Level *level);
void draft_release(Draft *draft);

// Replaces the level. `joins_last` makes it one undo with the change before.
void draft_change(Draft *draft, const Level *level, bool joins_last);
bool draft_undo(Draft *draft);
bool draft_is_saved(const Draft *draft);

// Cells of floor that no start leads to.
int draft_unreachable(const Draft *draft);

// Uses a tool on a cell. On a start, the start tool turns it. Returns NULL, or
// a sentence on why it could not.
const char *level_apply(Level *level, Tool tool, Point at);

// Drops whatever falls outside.
void level_resize(Level *level, int width, int height);

// Makes a level playable with as little change as will do.
void level_repair(Level *level);
