// The editor's part of a view: its palette, and what it marks on the board.
#pragma once

#include "engine/board.h"

typedef enum {
    ICON_PIECE,
    ICON_START,
    ICON_ERASE,
    ICON_PEN,
    ICON_LINE,
    ICON_RECTANGLE,
    ICON_FILL,
    ICON_MIRROR,
    ICON_MOVE,
    ICON_ADD,
    ICON_TWO_WAY,
    ICON_ONE_WAY,
    ICON_RANDOM,
    ICON_LARGE,
    ICON_MENU,
    ICON_UNDO,
    ICON_REDO,
    ICON_ZOOM,
    ICON_SAVE,
    ICON_TRY,
    ICON_COUNT,
} Icon;

// What is drawn, how it is drawn, and what is done with the level.
typedef enum { TRAY_TOOLS, TRAY_WAYS, TRAY_ACTIONS } Tray;

// A click on one sends INPUT_CHOOSE with its index.
typedef struct {
    Tray tray;
    Icon icon;
    PieceId piece;                       // for ICON_PIECE
    const char *label, *help, *key_name; // the last is empty unless one key would use it now
    bool on;
    bool is_idle; // it has nothing to do, like Undo before any change
} PaletteButton;

// What is drawn on one side is also drawn on the other. Both bits make four images.
enum { MIRROR_SIDEWAYS = 1, MIRROR_UPRIGHT = 2, MIRROR_STATES = 4 };

enum { TOOL_BUTTONS = 4 + FIXED_KIND_COUNT, MAX_WAYS = 5, ACTION_BUTTONS = 6 };
enum { MAX_PALETTE = TOOL_BUTTONS + MAX_WAYS + ACTION_BUTTONS };

typedef struct {
    PaletteButton buttons[MAX_PALETTE]; // tray by tray
    int button_count;
    const char *name, *place; // of the level, and of the cursor
    int mirror;
    float zoom, max_zoom; // 1 shows the whole board
    bool has_error;       // View.status says why the level cannot be played
    Cell fault;           // where that is, or CELL_NONE
    bool shows_keys;      // the player has a keyboard or a controller, and so needs the cursor
    bool is_drawing;      // the tool is down
} Easel;
