// The form of the files that the game keeps for itself: a first line that says what it is,
// some "name: value" lines, and then whole files of other formats, each under a line "[name]".
//
//     snake draft: 1
//     saved: 1798187400
//     [level]
//     version: 1
//     ...
#pragma once

#include "formats/lines.h"

enum { MAX_ENVELOPE_ENTRIES = 24 };

typedef struct {
    Lines lines;
    struct {
        const char *name;
        Text value;
    } entries[MAX_ENVELOPE_ENTRIES];
    int count;
} Envelope;

// Whether a text begins "snake KIND:".
bool envelope_is(const char *text, const char *kind);

// Fails, with nothing to close, if it is cut short or newer than `version`.
bool envelope_open(Envelope *envelope, const char *text, int version, Error *error);
void envelope_close(Envelope *envelope);

// A line's value or an enclosed file, or "" if there is none. It lasts until the close.
const char *envelope_text(const Envelope *envelope, const char *name);
int64_t envelope_number(const Envelope *envelope, const char *name);

// To write one, begin it, add its lines, enclose its files, and end it.
Text envelope_begin(const char *kind, int version);
void envelope_add_text(Text *text, const char *name, const char *value);
void envelope_add_number(Text *text, const char *name, int64_t value);
void envelope_enclose(Text *text, const char *name, char *file); // frees the file
char *envelope_end(Text *text);                                  // to free()
