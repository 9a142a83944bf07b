// Reads a screen as a player would, and says what is missing from it.
#pragma once

#include "app/view.h"
#include "base/text.h"

// The lines that can be read, in order. Start from {0}.
typedef struct {
    const char **lines;
    size_t count, capacity;
    Text faults; // one to a line
} Reading;

void reading_add(Reading *reading, const char *line);
void reading_release(Reading *reading);

PRINTF_LIKE(2) void reading_fault(Reading *reading, const char *format, ...);

// Whether all of a text is there. It may go on in the next line, but not within a word.
bool reading_has(const Reading *reading, const char *text);
bool reading_has_item(const Reading *reading, const ViewItem *item);

// It is a fault if the text is not there. `part` says what it is.
void reading_expect(Reading *reading, const char *part, const char *text);

// The scores, and a waiting game's cards of new twists.
void reading_expect_game(Reading *reading, const View *view);
void reading_expect_hints(Reading *reading, const View *view);

// The item whose focus should bring another into sight.
int focus_near(const View *view, int item);

// Counts a screen with faults. Prints it, and returns true, if they are new. `picture` may be NULL.
bool report_faults(const View *view, const char *where, const char *faults, const char *picture,
                   int *count);
