// Levels to and from text: our own format, and those of nsnake and GNOME Nibbles.
#pragma once

#include "base/text.h"
#include "engine/level.h"

enum { MAX_LEVEL_BYTES = 1024 * 1024 };

// Reads a file's bytes. The ending of `file_name` picks the format, and the rest
// of it names a level that has no name. It may be NULL. Errors begin "line N: ".
bool level_read(Level *level, const char *bytes, size_t size, const char *file_name, Error *error);

// Whether a file's name says that it is another game's, which the editor must not replace.
bool level_file_is_import(const char *file_name);

// For the editor's drafts: our own format, which need not pass level_check().
bool level_read_unfinished(Level *level, const char *text, Error *error);

// Our own format, to free(). Any level that passes level_check() reads back the same,
// but for spaces at the ends of its name, author and hint.
char *level_write(const Level *level);

// The oldest version of our format that can hold a level, so that older releases can read it.
int level_format(const Level *level);

// Whether a level can be played. A two-way warp that leads to itself lacks its partner.
bool level_check(const Level *level, Error *error);
