// What a front end tells the app.
#pragma once

#include "base/time.h"
#include "engine/geometry.h"

// A code point, or one of these. On a non-Latin layout a front end that can
// sends the Latin letter at the key's place, except while View.typing is set.
typedef int32_t Key;
enum {
    PRESS_UP = 0x110000, // the four arrows are in the order of Direction
    PRESS_RIGHT,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_ENTER,
    PRESS_ESCAPE,
    PRESS_BACKSPACE, // or Delete
    PRESS_TAB,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_UNDO, // Ctrl-Z, Ctrl-Y and Ctrl-S, where a front end has them
    PRESS_REDO,
    PRESS_SAVE,
    PRESS_CLEAR, // a terminal's Ctrl-U
};

// The app compares kinds by this order: keys, the use of items, drawing, and then news
// about the front end itself.
typedef enum {
    INPUT_KEY,     // `key`; `step` is 1 if it only repeats because it is held
    INPUT_PAD,     // `key` from controller `index`: an arrow, Enter (A), Escape (B) or 'p' (Start)
    INPUT_SWIPE,   // `key` is an arrow for the first person; `step` is 1 if as the snake sees it
    INPUT_POINT,   // the pointer is over item `index`
    INPUT_CHOOSE,  // item `index` was clicked; `step` is -1 or 1 on a choice's arrows, else 0
    INPUT_TEXT,    // field `index` now holds `text`, for front ends with fields of their own
    INPUT_PRESS,   // the pointer went down on cell `at`; `erase` for the other button
    INPUT_DRAG,    // and was dragged to cell `at`
    INPUT_RELEASE, // and came up
    INPUT_ZOOM,    // a pinch or the wheel asks for `zoom`; a press that is still down was no stroke
    INPUT_SEEK,    // the pointer is `part` of the way along the timeline; `step` is 0 as it lets go
    INPUT_BACK,    // the browser's or the phone's Back: Escape, unless the screen has a better use
    INPUT_PASTE,   // `text` was pasted, or is the path of a file that was dropped
    INPUT_LAYOUT,  // the key at the place of W, D, S or A, by `index`, types `key`
    INPUT_INTERRUPT, // focus lost, terminal resized, Ctrl-Z, controller unplugged
    INPUT_HIDE,      // nothing can be seen: the app pauses and stops waking
    INPUT_SHOW,
    INPUT_KEEP,      // the process may vanish without notice: keep the game, and pause
    INPUT_CLOSE,     // the user wants out; the app may first ask about unsaved work
    INPUT_TERMINATE, // the app keeps everything and is done
} InputKind;

// The `step` of a click on an item's action.
enum { STEP_ACTION = 2 };

typedef struct {
    InputKind kind;
    Key key;
    int across; // with a key: how many pictures the front end shows side by side, or 0 for a list
    int index, step;
    Point at;
    bool erase;
    float part, zoom;
    const char *text;
} Input;
