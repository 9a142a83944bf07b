// The editor's menu, with the level's properties.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "formats/level_file.h"

static bool take_name(App *app, const char *text, Error *error) {
    Level level = app->editor.draft.level;
    text_clean(level.name, sizeof level.name, text);
    if (*text)
        draft_change(&app->editor.draft, &level, false);
    return *text || fail(error, "a level needs a name");
}

static bool take_author(App *app, const char *text, Error *error) {
    (void)error;
    Level level = app->editor.draft.level;
    text_clean(level.author, sizeof level.author, text);
    draft_change(&app->editor.draft, &level, false);
    return true;
}

static void run_properties(App *app, Ui *ui) {
    Level level = app->editor.draft.level;
    if (ui_button(ui, "Name", ui_format(ui, "%s", level.name), ""))
        prompt_open(app, "The level's name", "", "Name", level.name, take_name);
    if (ui_button(ui, "Author", ui_format(ui, "%s", *level.author ? level.author : "not set"), ""))
        prompt_open(app, "The level's author", "", "Author", level.author, take_author);
    int goal = ui_choice(ui, "Goal", level.goal ? count_text(ui, level.goal, "food") : "none",
                         "With none, the goal is to fill the board.");
    int wider = ui_choice(ui, "Width", number_text(ui, level.width), "");
    int higher = ui_choice(ui, "Height", number_text(ui, level.height), "");
    if (ui_toggle(ui, "Wrap", &level.wrap, twist_help(TWIST_WRAP)) || goal || wider || higher) {
        level.goal = stepped(level.goal, goal, 0, MAX_GOAL, 1);
        level_resize(&level, stepped(level.width, wider, MIN_SIDE, MAX_SIDE, 1),
                     stepped(level.height, higher, MIN_SIDE, MAX_SIDE, 1));
        draft_change(&app->editor.draft, &level, false);
    }
}

static void run(App *app, Ui *ui) {
    ui_title(ui, "Editor", draft_is_saved(&app->editor.draft) ? "" : "There are unsaved changes.");
    if (ui_button(ui, "Draw", "", "Back to the board."))
        app_back(app);
    int step =
        ui_choice(ui, "Tool", tool_name(app->editor.tool), "The start tool also turns a start.");
    app->editor.tool = (Tool)cycled((int)app->editor.tool, step, TOOL_COUNT);
    if (ui_button(ui, "Undo", "", ""))
        draft_undo(&app->editor.draft);
    if (ui_button(ui, "Try", "", "Play it now."))
        editor_try(app);
    if (ui_button(ui, "Save", "", ""))
        editor_save(app);
    if (app->in_browser && ui_button(ui, "Share", "", "A link that holds the whole level."))
        editor_share(app);
    run_properties(app, ui);
    if (ui_button(ui, "Leave the editor", "", ""))
        editor_ask_to_leave(app, false);
}

const Screen editor_menu_screen = {.layout = LAYOUT_MENU, .run = run};
