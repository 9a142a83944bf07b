// The editor's menu, with the level's properties.
#include "app/screens/editor/workbench.h"
#include "app/screens/wording.h"
#include "formats/level_file.h"

static bool take_name(App *app, const char *text, Error *error) {
    Editor *editor = editor_of(app);
    Level level = editor->draft.level;
    text_clean(level.name, sizeof level.name, text);
    if (*text)
        draft_change(&editor->draft, &level, false);
    return *text || fail(error, "a level needs a name");
}

static bool take_author(App *app, const char *text, Error *error) {
    Editor *editor = editor_of(app);
    (void)error;
    Level level = editor->draft.level;
    text_clean(level.author, sizeof level.author, text);
    draft_change(&editor->draft, &level, false);
    return true;
}

static void run_properties(App *app, Ui *ui) {
    Editor *editor = editor_of(app);
    Level level = editor->draft.level;
    if (ui_button(ui, tr("Name"), ui_format(ui, "%s", level.name), ""))
        prompt_open(app, tr("The level's name"), "", tr("Name"), level.name, take_name);
    if (ui_button(ui, tr("Author"),
                  ui_format(ui, "%s", *level.author ? level.author : tr("not set")), ""))
        prompt_open(app, tr("The level's author"), "", tr("Author"), level.author, take_author);
    int goal = ui_choice(ui, tr("Goal"), level.goal ? foods_text(ui, level.goal) : tr("none"),
                         tr("With none, the goal is to fill the board."));
    int wider = ui_choice(ui, tr("Width"), number_text(ui, level.width), "");
    int higher = ui_choice(ui, tr("Height"), number_text(ui, level.height), "");
    if (ui_toggle(ui, tr("Wrap"), &level.wrap, twist_help(TWIST_WRAP)) || goal || wider || higher) {
        level.goal = stepped(level.goal, goal, 0, MAX_GOAL, 1);
        level_resize(&level, stepped(level.width, wider, MIN_SIDE, MAX_SIDE, 1),
                     stepped(level.height, higher, MIN_SIDE, MAX_SIDE, 1));
        draft_change(&editor->draft, &level, false);
    }
}

static void run(App *app, Ui *ui) {
    Editor *editor = editor_of(app);
    ui_title(ui, tr("Editor"),
             draft_is_saved(&editor->draft) ? "" : tr("There are unsaved changes."));
    if (ui_button(ui, tr("Draw"), "", tr("Back to the board.")))
        app_back(app);
    int step = ui_choice(ui, tr("Tool"), tool_label(editor->tool),
                         tr("The start tool also turns a start."));
    editor->tool = (Tool)cycled((int)editor->tool, step, TOOL_COUNT);
    if (ui_button(ui, tr("Undo"), "", ""))
        draft_undo(&editor->draft);
    if (ui_button(ui, tr("Try"), "", tr("Play it now.")))
        editor_try(app);
    if (ui_button(ui, tr("Save"), "", ""))
        editor_save(app);
    if (app_in_browser(app) &&
        ui_button(ui, tr("Share"), "", tr("A link that holds the whole level.")))
        editor_share(app);
    run_properties(app, ui);
    if (ui_button(ui, tr("Leave the editor"), "", ""))
        editor_ask_to_leave(app, false);
}

const Screen editor_menu_screen = {LAYOUT_MENU, run, .advance = editor_advance};
