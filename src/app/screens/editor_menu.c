// The editor's menu: a level's properties, and trying, saving and leaving it.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/session.h"
#include "formats/level_file.h"
#include "formats/share.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_GOAL = 1000 };

static bool is_playable(App *app, const char *to_do) {
    Error problem;
    bool playable = level_check(&app->editor.draft.level, &problem);
    if (!playable)
        app_notify(app, "Cannot %s it yet: %s", to_do, problem.text);
    return playable;
}

void editor_try(App *app) {
    Rules rules = {.has_level = true, .level = app->editor.draft.level};
    if (is_playable(app, "try"))
        session_start(app, &(Launch){.rules = &rules, .is_trial = true});
}

// The tag is the editor's `opened`, negated for a rescue.
static void request_save(App *app, const Level *level, const char *key, int64_t tag) {
    app_request(app, (Request){.kind = REQUEST_SAVE_LEVEL,
                               .tag = tag,
                               .key = text_copy(key),
                               .name = text_copy(level->name),
                               .text = level_write(level)});
}

void editor_save(App *app) {
    if (is_playable(app, "save"))
        request_save(app, &app->editor.draft.level, app->editor.key, app->editor.opened);
}

void editor_rescue(App *app) {
    Draft *draft = &app->editor.draft;
    if (draft_is_saved(draft) || app->editor.rescued == draft->changes)
        return;
    app->editor.rescued = draft->changes;
    Level level = draft->level;
    level_repair(&level);
    char name[2 * LEVEL_TEXT_SIZE];
    snprintf(name, sizeof name, "Recovered %s", level.name);
    text_clean(level.name, sizeof level.name, name);
    request_save(app, &level, app->editor.rescue_key, -app->editor.opened);
}

static void leave(App *app) {
    app_close(app, &editor_screen);
    if (app->editor.quitting)
        app_quit(app);
}

void editor_take_reply(App *app, const Request *request, const Reply *reply) {
    Error news;
    if (reply->failed)
        fail(&news, "the level was not saved: %s", reply->message.text);
    else
        fail(&news, "%s as %s", request->tag < 0 ? "a copy was kept" : "saved",
             app->in_browser || !reply->text ? request->name : reply->text);
    if (request->tag < 0)
        app_warn(app, news.text);
    else
        app_notify(app, "%s", news.text);
    if (request->tag == -app->editor.opened && !reply->failed) {
        free(app->editor.rescue_key);
        app->editor.rescue_key = text_copy(reply->text);
    }
    if (request->tag != app->editor.opened)
        return;
    bool leaves = app->editor.leaving;
    app->editor.leaving = false;
    // A file that cannot be written must not leave discarding as the only way out.
    if (reply->failed && request->key)
        editor_rescue(app);
    if (reply->failed)
        return;
    free(app->editor.key);
    app->editor.key = text_copy(reply->text);
    free(app->editor.draft.saved_text);
    app->editor.draft.saved_text = text_copy(request->text);
    if (leaves && draft_is_saved(&app->editor.draft))
        leave(app);
}

static void run_question(App *app, Ui *ui) {
    editor_show(app, ui);
    ui_title(ui, "Save the level?", "It has changes that are not saved.");
    if (ui_button(ui, "Save", "", "") && is_playable(app, "save")) {
        app->editor.leaving = true;
        editor_save(app);
    }
    if (ui_button(ui, "Keep editing", "", "") || ui_key(ui, PRESS_ESCAPE, "keep editing")) {
        app->editor.leaving = false;
        app_open(app, &editor_screen);
    }
    if (ui_button(ui, "Discard the changes", "", ""))
        leave(app);
}

void editor_ask_to_leave(App *app, bool quitting) {
    static const Screen screen = {.layout = LAYOUT_DIALOG, .run = run_question};
    app->editor.quitting = quitting;
    if (draft_is_saved(&app->editor.draft))
        leave(app);
    else
        app_open(app, &screen);
}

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
    if (ui_button(ui, "Author", ui_format(ui, "%s", level.author), ""))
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
    if (app->in_browser && ui_button(ui, "Share", "", "A link that holds the whole level.") &&
        is_playable(app, "share"))
        app_request(
            app, (Request){.kind = REQUEST_SHARE, .text = share_level(&app->editor.draft.level)});
    run_properties(app, ui);
    if (ui_button(ui, "Leave the editor", "", ""))
        editor_ask_to_leave(app, false);
}

const Screen editor_menu_screen = {.layout = LAYOUT_MENU, .run = run};
