// Menus as code. A screen is a function that declares its items and keys in
// order, and each declaration returns whether the player just used it. The same
// function, run with no event, builds the view.
#pragma once

#include "app/view.h"
#include "base/text.h"

enum { MAX_CHART_BARS = 60, NO_ITEM = -1 };

typedef struct {
    Key key;  // for ui_key(), or for the field if `item` is one
    int item; // that was used
    int step;
    const char *text;
} UiEvent;

typedef struct {
    View view;
    UiEvent event;
    Look look; // for `view` to point to, when a world has coloured it
    ViewItem *items;
    int chart[MAX_CHART_BARS];
    char **strings; // that the view points to
    size_t item_capacity, string_count, string_capacity;
} Ui;

// Forgets the view before. Start from {0}.
void ui_begin(Ui *ui, Layout layout, UiEvent event);

void ui_release(Ui *ui);

// Text that lasts as long as the view, and is safe to show. Any other string
// given to these functions must be so already.
PRINTF_LIKE(2) const char *ui_format(Ui *ui, const char *format, ...);

// The same, starting with a capital.
const char *ui_capital(Ui *ui, const char *text);

const char *ui_key_name(Ui *ui, Key key);

void ui_title(Ui *ui, const char *title, const char *subtitle);
void ui_stat(Ui *ui, StatKind kind, const char *label, const char *value);

bool ui_button(Ui *ui, const char *label, const char *note, const char *help);

// Returns -1, 0 or 1.
int ui_choice(Ui *ui, const char *label, const char *value, const char *help);

// Flips `on`, and says so.
bool ui_toggle(Ui *ui, const char *label, bool *on, const char *help);

// Edits `text`, and returns true on Enter.
bool ui_field(Ui *ui, const char *label, char *text, size_t size);

void ui_text(Ui *ui, const char *paragraph);
void ui_heading(Ui *ui, const char *label);

#define CELLS(...) ((const char *const[]){__VA_ARGS__, NULL})
void ui_columns(Ui *ui, const char *const cells[]);
bool ui_row(Ui *ui, bool marked, const char *const cells[]);

void ui_chart(Ui *ui, const char *label, const int *values, int count);

// A day of a calendar. One that is not `open` cannot be chosen, as a blank or a weekday's name.
bool ui_day(Ui *ui, const char *label, const char *name, const char *help, bool is_open);

// The item that was declared last, to add to. gallery.h gives it a picture.
static inline ViewItem *ui_last(Ui *ui) {
    return &ui->items[ui->view.item_count - 1];
}

// Gives the last item, which has a picture, a second use. A pointer finds it on the item itself,
// and `key` works while the item has the focus.
bool ui_action(Ui *ui, Key key, const char *label);

// Whether the item that was declared last has the focus.
bool ui_is_focused(const Ui *ui);

// A shortcut, shown as a hint unless `label` is NULL. The first to declare a key has it.
bool ui_key(Ui *ui, Key key, const char *label);

// A hint about keys that are handled elsewhere.
void ui_advice(Ui *ui, const char *keys, const char *label);

// The nearest focusable item from `from` on, going by `step` and wrapping, or NO_ITEM.
int ui_focusable(const Ui *ui, int from, int step);

// Moves a choice by `step` among `count` values, wrapping.
static inline int cycled(int value, int step, int count) {
    return (value + step + count) % count;
}

// A choice's next value, by longer strides as it grows.
int stepped(int value, int step, int low, int high, int fine);
