// The lines of a text file, in any encoding of encoding.h and with any line ends.
#pragma once

#include "base/text.h"

typedef struct {
    char *text, *rest;
    int number;    // of the latest line, from 1
    size_t margin; // bytes that lines_next() drops from the start of each line
} Lines;

// Fails, with nothing to close, if the bytes are not text.
bool lines_open(Lines *lines, const char *bytes, size_t size, Error *error);
void lines_close(Lines *lines);

// Leaves out of the remaining lines the start that they all share, as far as it is made of
// the characters in `marks`: the indentation of a paste, or the "> " of a quoted mail.
void lines_drop_margin(Lines *lines, const char *marks);

// The next line that is not blank, in UTF-8 without its trailing spaces, or NULL.
// It may be changed in place, and lasts until lines_close().
char *lines_next(Lines *lines);

// Drops the spaces and tabs at both ends, in place.
char *trim(char *text);

// Cuts "key: value" into its two trimmed parts, or returns false if there is no `separator`.
bool split_field(char *line, char separator, char **key, char **value);

// The next word of `*text`, cut off in place at a space or comma, or "" at the end.
char *take_word(char **text);

// Puts "line N: " before the error, and returns false.
bool blame_line(Error *error, int line);

// The number of the line that follows these bytes.
int line_after(const char *bytes, size_t size);
