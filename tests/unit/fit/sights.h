// Chooses which of a walk's views are worth checking, and in which looks and languages.
#pragma once

#include "../app/rig.h"

typedef enum { ON_DESKTOP, IN_BROWSER, ON_PHONE, PLATFORM_COUNT } Platform;

typedef struct {
    const View *view;
    Platform platform;
    const char *language;
    bool is_for_all_sizes; // or else only for the tight ones
} Sample;

typedef void Visitor(const Sample *sample, void *context);

typedef struct Sights Sights;

// With SNAKE_FIT_LANGUAGE=CODE, or "longer", the visitor sees only that language.
Sights *sights_create(Visitor *visitor, void *context);
void sights_destroy(Sights *sights);

// Shows the visitor a screen that is new, in each look and in each language, and shows it again
// whenever it has more to say than before. The app must be speaking English.
void sights_take(Sights *sights, Rig *rig);

// How many screens it has seen. `titles` gains a line for each.
int sights_screens(const Sights *sights, Text *titles);
