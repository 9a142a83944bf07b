// The editor's menu, with the level's name and size.
#include "app/screens/editor/workbench.h"
#include "app/screens/wording.h"
#include "formats/grid.h"

static bool take_name(App *app, const char *text, Error *error) {
    Level sketch = editor_of(app)->draft.sketch;
    set_level_text(sketch.name, text);
    if (*text)
        draft_change(&editor_of(app)->draft, &sketch);
    return *text || fail(error, "a level needs a name");
}

static bool take_author(App *app, const char *text, Error *error) {
    (void)error;
    Level sketch = editor_of(app)->draft.sketch;
    set_level_text(sketch.author, text);
    draft_change(&editor_of(app)->draft, &sketch);
    return true;
}

// Over the board, so that each step is seen.
static void run_size(App *app, Ui *ui) {
    Draft *draft = &editor_of(app)->draft;
    Level sketch = draft->sketch;
    const char *help = tr("What falls off the edge comes back when there is room again.");
    ui_title(ui, tr("Size"), "");
    int wider = ui_choice(ui, tr("Width"), number_text(ui, sketch.width), help);
    int higher = ui_choice(ui, tr("Height"), number_text(ui, sketch.height), help);
    if (ui_toggle(ui, tr("Wrap"), &sketch.wrap, twist_help(TWIST_WRAP)) || wider || higher) {
        sketch.width = stepped(sketch.width, wider, MIN_SIDE, MAX_SIDE, 1);
        sketch.height = stepped(sketch.height, higher, MIN_SIDE, MAX_SIDE, 1);
        draft_change(draft, &sketch);
    }
    if (ui_button(ui, tr("Done"), "", ""))
        app_open(app, &editor_screen);
    editor_show(app, ui);
}

static void run_properties(App *app, Ui *ui) {
    static const Screen size_screen = {LAYOUT_DIALOG, run_size, .advance = editor_advance};
    const Level *level = &editor_of(app)->draft.level;
    if (ui_button(ui, tr("Name"), ui_format(ui, "%s", level->name), ""))
        prompt_open(app, tr("The level's name"), "", tr("Name"), level->name, take_name);
    if (ui_button(ui, tr("Author"),
                  ui_format(ui, "%s", *level->author ? level->author : tr("not set")), ""))
        prompt_open(app, tr("The level's author"), "", tr("Author"), level->author, take_author);
    if (ui_button(ui, tr("Size"), ui_format(ui, tr("%dx%d"), level->width, level->height),
                  tr("And whether the edges wrap.")))
        app_open(app, &size_screen);
    if (ui_button(ui, tr("Rules"), task_label(level_task(level)),
                  tr("The task, speed, food, twists, rivals, medals and hint.")))
        app_open(app, &editor_rules_screen);
}

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("Editor"),
             draft_is_saved(&editor_of(app)->draft) ? "" : tr("There are unsaved changes."));
    run_properties(app, ui);
    if (ui_button(ui, tr("Save"), "", ""))
        editor_save(app);
    if (ui_button(ui, tr("Share"), "", tr("As a link or a file.")))
        editor_share(app);
    if (ui_button(ui, tr("Help"), "", tr("Every tool, key and gesture.")))
        app_open(app, &editor_help_screen);
    if (ui_button(ui, tr("Leave the editor"), "", ""))
        editor_ask_to_leave(app, false);
}

const Screen editor_menu_screen = {LAYOUT_MENU, run, .advance = editor_advance};
