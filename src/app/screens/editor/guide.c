// The editor's help.
#include "app/screens/editor/workbench.h"

static void explain_keys(App *app, Ui *ui) {
    ui_row(ui, false, CELLS(tr("Arrows"), tr("Move the cursor.")));
    ui_row(ui, false,
           CELLS(tr("Space, click"),
                 tr("Tap with the tool. A line or a rectangle takes Space at each end.")));
    ui_row(ui, false,
           CELLS(ui_key_name(ui, app_shortcut(app, 'b')),
                 tr("Hold the tool down, so that the arrows drag it, or let go. Esc cancels.")));
    ui_row(ui, false, CELLS(tr("Del, right click"), tr("Erase.")));
    ui_row(ui, false,
           CELLS(tr("Ctrl-Z, Y, S"), tr("Undo, redo and save. In a terminal, Ctrl-Z suspends.")));
    ui_row(ui, false,
           CELLS(tr("+ and -"), tr("Zoom, as Ctrl and the wheel do. A terminal scrolls instead.")));
}

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("The level editor"), tr("Pick a tool, draw, and try it."));
    if (app_has_touch(app)) {
        ui_row(ui, false, CELLS(tr("One finger"), tr("Tap or drag to use the tool.")));
        ui_row(ui, false, CELLS(tr("Two fingers"), tr("Pinch to zoom, and slide to look around.")));
    } else {
        explain_keys(app, ui);
    }
    palette_explain(app, ui);
}

const Screen editor_help_screen = {.layout = LAYOUT_MENU, .run = run};
