// The languages, and the one that tr() speaks. It is English until another is chosen, and only
// the app chooses, so whatever prints for scripts stays the same.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *code;    // as in po/CODE.po
    const char *name;    // in itself
    const char *letters; // a sample of what it needs beyond ASCII
} Language;

enum { LANGUAGE_ENGLISH, LANGUAGE_COUNT = 7 };

extern const Language languages[LANGUAGE_COUNT];

// The first of ours in a list of locales such as "pl:pt-PT:de_DE.UTF-8", whatever its region.
// English if there is none.
int language_among(const char *locales);

// Gives a language its catalogue, which must last for ever. It is read when it is first chosen.
void language_offer(int language, const char *catalogue);

// Fails, and changes nothing, if no sound catalogue has been offered. Other threads may be
// translating meanwhile.
bool language_choose(int language);
int language_chosen(void);

// For tr(): the chosen language's translation, or NULL.
const char *language_find(const char *text, int64_t count);
