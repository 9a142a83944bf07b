// Games, levels and files for the tests of the formats.
#pragma once

#include "formats/replay.h"

// A level with every kind of warp, in both sizes, and four starts.
extern const char *const every_warp;

// Reads a level that must be sound. The result lasts until the next call.
const Level *level_from(const char *text, const char *file_name);

// Why a level is refused. The result lasts until the next call.
const char *level_error(const char *text, const char *file_name);

// Records a game of these rules that wanders, and avoids death where it can, for at
// most `ticks` ticks.
void record_wander(Replay *replay, Rules rules, uint32_t seed, uint32_t ticks);

// These three give text to free(). `old` must occur.
char *replace_all(const char *text, const char *old, const char *new);
char *repeat(const char *text, int count);
char *read_fixture(const char *path);

// UTF-16, with `high` as the place of each unit's high byte.
Text as_utf16(const char *text, int high, bool with_mark);
