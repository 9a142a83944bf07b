// The editor's buttons: what each is called, when it is on show, and what it does.
#include "app/screens/editor/workbench.h"
#include "base/memory.h"

// The tools come first, and each is its Tool.
typedef enum {
    USE_PEN = TOOL_COUNT, // four in the order of FigureKind
    USE_LINE,
    USE_RECTANGLE,
    USE_FILL,
    USE_MIRROR,
    USE_MOVE,
    USE_ADD,
    USE_TWO_WAY, // three in the order of WarpKind
    USE_ONE_WAY,
    USE_RANDOM,
    USE_LARGE,
    USE_MENU,
    USE_UNDO,
    USE_REDO,
    USE_ZOOM,
    USE_SAVE,
    USE_TRY,
    USE_COUNT,
} Use;

_Static_assert((int)TOOL_COUNT == TOOL_BUTTONS && USE_COUNT - USE_MENU == ACTION_BUTTONS,
               "the front ends make room for so many");

// The key of all the ways that exclude each other. It picks the next.
enum { NEXT_WAY = 'f' };

// clang-format off
static const struct {
    Icon icon;
    Key key;
    const char *label, *help;
} uses[USE_COUNT] = {
    [TOOL_WALL]     = {ICON_PIECE, '1', N_("Wall"), N_("Drag to build walls. Tap one to take it away.")},
    [TOOL_START]    = {ICON_START, '2', NC_("where a snake begins", "Start"), N_("Where a snake sets off.")},
    [TOOL_WARP]     = {ICON_PIECE, '3', N_("Warp"), N_("Carries a snake across the board.")},
    [TOOL_ERASE]    = {ICON_ERASE, '4', N_("Erase"), N_("Drag over anything to rub it out.")},
    [USE_PEN]       = {ICON_PEN, NEXT_WAY, N_("Pen"), N_("Draws wherever you drag.")},
    [USE_LINE]      = {ICON_LINE, NEXT_WAY, N_("Line"), N_("Drag from one end of a line to the other.")},
    [USE_RECTANGLE] = {ICON_RECTANGLE, NEXT_WAY, N_("Rectangle"), N_("Drag from one corner to the other.")},
    [USE_FILL]      = {ICON_FILL, NEXT_WAY, N_("Fill"), N_("Tap a patch to fill it, up to its edges.")},
    [USE_MIRROR]    = {ICON_MIRROR, 'i', N_("Mirror"), N_("Repeats what you draw: sideways, up and down, or both.")},
    [USE_MOVE]      = {ICON_MOVE, NEXT_WAY, N_("Move"), N_("Tap a cell to move the start there. Tap the start to turn it.")},
    [USE_ADD]       = {ICON_ADD, NEXT_WAY, N_("Another"), N_("Tap a cell to add a start, for a rival or a friend.")},
    [USE_TWO_WAY]   = {ICON_TWO_WAY, NEXT_WAY, N_("Two-way"), N_("Tap one end, then the other. Drag an end to move it.")},
    [USE_ONE_WAY]   = {ICON_ONE_WAY, NEXT_WAY, N_("One-way"), N_("Tap the way in, then the cell that it leads to.")},
    [USE_RANDOM]    = {ICON_RANDOM, NEXT_WAY, N_("Random"), N_("Tap a cell. This warp can lead anywhere.")},
    [USE_LARGE]     = {ICON_LARGE, 'g', N_("Large"), N_("Makes new warps two cells wide, or one again.")},
    [USE_MENU]      = {ICON_MENU, PRESS_ESCAPE, N_("Menu"), N_("The level's name, size and rules.")},
    [USE_UNDO]      = {ICON_UNDO, 'u', N_("Undo"), N_("Takes back the last change.")},
    [USE_REDO]      = {ICON_REDO, 'y', N_("Redo"), N_("Puts back what was undone.")},
    [USE_ZOOM]      = {ICON_ZOOM, 0, N_("Zoom"), N_("Goes closer, and at last shows the whole board again.")},
    [USE_SAVE]      = {ICON_SAVE, 'v', N_("Save"), N_("Keeps it among your levels, or in its file.")},
    [USE_TRY]       = {ICON_TRY, 't', N_("Try"), N_("Plays it now, at its real speed.")},
};
// clang-format on

static bool is_piece(int use) {
    return use >= TOOL_PIECES && use < TOOL_COUNT;
}

static const char *help_of(int use) {
    if (!is_piece(use))
        return tr(uses[use].help);
    return tool_piece((Tool)use) == PIECE_FOOD
               ? tr("Food that is there from the start. The rules can make it the task.")
               : tr("It lies there from the start, and brings its twist to the level.");
}

static const char *label_of(Ui *ui, int use) {
    return is_piece(use) ? ui_capital(ui, tr(pieces[tool_piece((Tool)use)].label))
                         : tr(uses[use].label);
}

// The ways that go with a tool, of which the first `choices` exclude each other.
typedef struct {
    int first, count, choices, chosen;
} Ways;

static Ways ways_of(const Kit *kit) {
    if (kit->tool == TOOL_START)
        return (Ways){USE_MOVE, 2, 2, kit->adds_start};
    if (kit->tool == TOOL_WARP)
        return (Ways){USE_TWO_WAY, 4, 3, (int)kit->warp_kind};
    return (Ways){USE_PEN, 5, 4, (int)kit->figure};
}

// The use of the button at an index, or USE_COUNT and above if there is none.
static int use_at(const Kit *kit, int index) {
    Ways ways = ways_of(kit);
    int way = index - TOOL_COUNT;
    return way < 0 ? index : way < ways.count ? ways.first + way : USE_MENU + way - ways.count;
}

static Key key_of(App *app, int use) {
    Key key = is_piece(use) ? '1' + use : uses[use].key;
    return key && key < PRESS_UP ? app_shortcut(app, key) : key;
}

const char *palette_advice(App *app) {
    const Kit *kit = &editor_of(app)->kit;
    Ways ways = ways_of(kit);
    int way = ways.first + ways.chosen;
    return help_of(way == USE_PEN ? (int)kit->tool : way);
}

static void set_kit(Editor *editor, int use) {
    Kit *kit = &editor->kit;
    kit->adds_start = use == USE_ADD;
    if (use < TOOL_COUNT)
        kit->tool = (Tool)use;
    else if (use <= USE_FILL)
        kit->figure = (FigureKind)(use - USE_PEN);
    else if (use == USE_MIRROR)
        kit->mirror = cycled(kit->mirror, 1, MIRROR_STATES);
    else if (use >= USE_TWO_WAY && use <= USE_RANDOM)
        kit->warp_kind = (WarpKind)(use - USE_TWO_WAY);
    else if (use == USE_LARGE)
        kit->has_large_warps = !kit->has_large_warps;
}

static void go_through_history(Editor *editor, int step) {
    if (!draft_can_go(&editor->draft, step))
        editor->remark = step < 0 ? tr("Nothing to undo.") : tr("Nothing to redo.");
    draft_go(&editor->draft, step);
}

static void act(App *app, int use) {
    Editor *editor = editor_of(app);
    stroke_end(&editor->stroke, &editor->draft);
    if (use < USE_MENU) {
        set_kit(editor, use);
        editor->remark = use == USE_MIRROR || use == USE_LARGE ? help_of(use) : palette_advice(app);
    } else if (use == USE_MENU) {
        app_open(app, &editor_menu_screen);
    } else if (use <= USE_REDO) {
        go_through_history(editor, use == USE_UNDO ? -1 : 1);
    } else if (use == USE_ZOOM) {
        editor->zoom = editor->zoom < editor_max_zoom(editor) ? 2 * editor->zoom : 1;
    } else {
        (use == USE_SAVE ? editor_save : editor_try)(app);
    }
}

void palette_click(App *app, int index) {
    int use = use_at(&editor_of(app)->kit, index);
    if (use >= 0 && use < USE_COUNT)
        act(app, use);
}

static PaletteButton button_of(App *app, Ui *ui, int use) {
    const Editor *editor = editor_of(app);
    const Kit *kit = &editor->kit;
    Ways ways = ways_of(kit);
    return (PaletteButton){.tray = use < TOOL_COUNT ? TRAY_TOOLS
                                   : use < USE_MENU ? TRAY_WAYS
                                                    : TRAY_ACTIONS,
                           .icon = uses[use].icon,
                           .piece = use < TOOL_COUNT ? tool_piece((Tool)use) : PIECE_NONE,
                           .label = label_of(ui, use),
                           .help = help_of(use),
                           .on = use == (int)kit->tool || use == ways.first + ways.chosen ||
                                 (use == USE_MIRROR && kit->mirror) ||
                                 (use == USE_LARGE && kit->has_large_warps) ||
                                 (use == USE_ZOOM && editor->zoom > 1),
                           .is_idle = (use == USE_UNDO || use == USE_REDO) &&
                                      !draft_can_go(&editor->draft, use == USE_UNDO ? -1 : 1)};
}

void palette_run(App *app, Ui *ui) {
    Editor *editor = editor_of(app);
    if (ui_key(ui, PRESS_TAB, app_has_touch(app) ? NULL : tr("next tool")))
        act(app, cycled((int)editor->kit.tool, 1, TOOL_COUNT));
    if (ui_key(ui, PRESS_UNDO, NULL))
        act(app, USE_UNDO);
    if (ui_key(ui, PRESS_REDO, NULL))
        act(app, USE_REDO);
    if (ui_key(ui, PRESS_SAVE, NULL))
        act(app, USE_SAVE);

    const Kit kit = editor->kit;
    Ways ways = ways_of(&kit);
    int next_way = ways.first + cycled(ways.chosen, 1, ways.choices), count = 0;
    for (int use; (use = use_at(&kit, count)) < USE_COUNT; count++) {
        Key key = uses[use].key == NEXT_WAY && use != next_way ? 0 : key_of(app, use);
        if (key && ui_key(ui, key, NULL))
            act(app, use);
        editor->easel.buttons[count] = button_of(app, ui, use);
        editor->easel.buttons[count].key_name = key ? ui_key_name(ui, key) : "";
    }
    editor->easel.button_count = count;
}

void palette_explain(App *app, Ui *ui) {
    for (int use = 0; use < USE_COUNT; use++) {
        if (use == 0 || use == USE_PEN || use == USE_MENU)
            ui_heading(ui, use == 0         ? tr("Tools")
                           : use == USE_PEN ? tr("Ways to use them")
                                            : tr("The level"));
        const char *label = label_of(ui, use);
        if (key_of(app, use) && !app_has_touch(app))
            label = ui_format(ui, tr("%s (%s)"), label, ui_key_name(ui, key_of(app, use)));
        ui_row(ui, false, CELLS(label, help_of(use)));
    }
}

// The palette as a menu, for a controller, which has neither a pointer nor the keys.
static void run_list(App *app, Ui *ui) {
    ui_title(ui, tr("Tools"), "");
    for (int i = 0, use; (use = use_at(&editor_of(app)->kit, i)) < USE_COUNT; i++) {
        PaletteButton button = button_of(app, ui, use);
        if (use == USE_MENU || !ui_button(ui, button.label, button.on ? tr("on") : "", button.help))
            continue;
        app_open(app, &editor_screen);
        act(app, use);
        return;
    }
}

const Screen editor_tools_screen = {LAYOUT_MENU, run_list, .advance = editor_advance};
