// What the editor's screens share, and no other file sees.
#pragma once

#include "app/screens/editor/editor.h"
#include "app/screens/editor/stroke.h"
#include "app/screens/screens.h"

typedef struct {
    Draft draft;
    char *key;                // where it is saved, or NULL
    int64_t opened;           // counts levels, so that a late reply is not taken for the next one's
    char note[NOTE_KEY_SIZE]; // where its draft is kept
    uint32_t kept_changes;    // the draft's `changes` when it was last kept
    Time keep_at;             // or 0
    Point cursor;
    Kit kit;
    Stroke stroke;
    float zoom;
    const char *remark; // on the last thing that was done, or NULL
    int64_t tried_ms;   // how long the latest try took to win, or 0
    Easel easel;
    bool has_pressed_a_key; // on a touch screen, since the last touch
    bool is_trying, is_saving, leaving, quitting;
} Editor;

Editor *editor_of(App *app);

extern const Screen editor_screen, editor_menu_screen, editor_rules_screen, editor_tools_screen;

// Puts the draft's board in the view.
void editor_show(App *app, Ui *ui);

// Takes the palette's keys, and fills in the easel's buttons.
void palette_run(App *app, Ui *ui);
void palette_click(App *app, int index);

// What the tool does, as it is set.
const char *palette_advice(App *app);

// Rows of help on every button.
void palette_explain(App *app, Ui *ui);

float editor_max_zoom(const Editor *editor);
const char *task_label(Task task);

void editor_try(App *app);
void editor_share(App *app);
void editor_save(App *app);
void editor_ask_to_leave(App *app, bool quitting);

// Keeps the draft's note up to date: it holds unsaved work, and is gone when there is none.
void editor_keep_draft(App *app);
void editor_drop_draft(App *app);

// Does the first of those a little after each change. It is an editor screen's `advance`.
Time editor_advance(App *app);
