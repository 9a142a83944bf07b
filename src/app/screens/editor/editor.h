// The level editor: several screens that work on one draft.
#pragma once

#include "app/shell/shell.h"

// `level` is NULL for a new one, and `key` is NULL unless it has a file.
void editor_open(App *app, const Level *level, const char *key);

// Drafts are levels that were left without being saved or discarded.
int editor_draft_count(App *app);

// Declares a button for each, which opens it in the editor.
void editor_draft_buttons(App *app, Ui *ui);

extern const Screen editor_help_screen;
