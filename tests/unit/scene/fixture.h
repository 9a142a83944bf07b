// A scene with a make-believe font, and ways to look at what it draws.
#pragma once

#include "scene/scene.h"
#include "unit.h"

Scene *new_scene(void);

// A view of a game at rest, or with NULL of an empty menu.
View view_of(const Game *game, LookId look);

ViewItem item_of(ItemKind kind, const char *label);

// The first text shape that holds `part`, or NULL.
const Shape *find_text(const Frame *frame, const char *part);

// Frames that look the same have the same fingerprint.
uint64_t fingerprint(const Frame *frame, bool with_colours);
