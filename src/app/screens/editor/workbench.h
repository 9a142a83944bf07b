// What the editor's screens share, and no other file sees.
#pragma once

#include "app/screens/editor/draft.h"
#include "app/screens/screens.h"

typedef struct {
    Draft draft;
    char *key;        // where it is saved, or NULL
    int64_t opened;   // counts levels, so that a late reply is not taken for the next one's
    uint32_t rescued; // the draft's `changes` when it was last rescued
    char *rescue_key; // where it was rescued to, or NULL
    Point cursor;
    Tool tool, stroke; // `stroke` is what dragging and the pen do
    bool pen_down, leaving, quitting;
} Editor;

Editor *editor_of(App *app);

extern const Screen editor_screen, editor_menu_screen;

// Puts the draft's board in the view.
void editor_show(App *app, Ui *ui);

void editor_try(App *app);
void editor_share(App *app);
void editor_save(App *app);
void editor_ask_to_leave(App *app, bool quitting);

// Saves unsaved work under a new name, when there is no chance to ask.
void editor_rescue(App *app);
