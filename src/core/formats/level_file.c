// Picks the reader for a level file.
#include "formats/level_file.h"

#include "base/memory.h"
#include "formats/grid.h"

#include <stdlib.h>
#include <string.h>

static const char *ending_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? dot : name + strlen(name);
}

bool level_file_is_import(const char *file_name) {
    return text_matches(ending_of(file_name), ".nsnake") ||
           text_matches(ending_of(file_name), ".gnl");
}

static void name_after_file(Level *level, const char *name) {
    char *stem = text_copy(name);
    stem[ending_of(name) - name] = '\0';
    set_level_text(level->name, trim(stem));
    free(stem);
}

static bool read_level(Level *level, const char *bytes, size_t size, const char *file_name,
                       bool is_unfinished, Error *error) {
    if (size > MAX_LEVEL_BYTES) {
        fail(error, "the file is too large; a level is at most 1 MB");
        return blame_line(error, line_after(bytes, MAX_LEVEL_BYTES));
    }
    Lines lines;
    if (!lines_open(&lines, bytes, size, error))
        return false;
    // '>' is also a start, so it is taken for a mail's quoting only in a file that has keys.
    lines_drop_margin(&lines, strpbrk(lines.text, ":=") ? " \t>" : " \t");
    const char *name = file_name ? file_name : "", *slash = strrchr(name, '/');
    name = slash ? slash + 1 : name;

    // The caller's level is left alone unless the file is sound.
    Level *read = allocate(1, sizeof *read);
    Grid *grid = allocate(1, sizeof *grid);
    grid->is_unfinished = is_unfinished;
    bool sound;
    if (text_matches(ending_of(name), ".nsnake"))
        sound = read_nsnake_level(&lines, grid, read, error);
    else if (text_matches(ending_of(name), ".gnl"))
        sound = read_nibbles_level(&lines, grid, read, error);
    else
        sound = read_own_level(&lines, grid, read, error);
    if (!*read->name)
        name_after_file(read, name);
    if (sound)
        *level = *read;
    free(grid);
    free(read);
    lines_close(&lines);
    return sound;
}

bool level_read(Level *level, const char *bytes, size_t size, const char *file_name, Error *error) {
    return read_level(level, bytes, size, file_name, false, error);
}

bool level_read_unfinished(Level *level, const char *text, Error *error) {
    return read_level(level, text, strlen(text), NULL, true, error);
}
