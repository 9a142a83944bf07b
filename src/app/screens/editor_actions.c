// What can be done with the level being edited: trying, sharing, saving and leaving it.
#include "app/screens/screens.h"
#include "app/session.h"
#include "formats/level_file.h"
#include "formats/share.h"

#include <stdio.h>
#include <stdlib.h>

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

void editor_share(App *app) {
    if (is_playable(app, "share"))
        app_request(
            app, (Request){.kind = REQUEST_SHARE, .text = share_level(&app->editor.draft.level)});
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

static void report_saving(App *app, const Request *request, const Reply *reply) {
    bool is_rescue = request->tag < 0;
    char news[sizeof app->notice];
    if (reply->failed)
        snprintf(news, sizeof news, "the level was not saved: %s", reply->message.text);
    else
        snprintf(news, sizeof news, "%s as %s", is_rescue ? "a copy was kept" : "saved",
                 app->in_browser || !reply->text ? request->name : reply->text);
    if (is_rescue)
        app_warn(app, news);
    else
        app_notify(app, "%s", news);
}

void editor_take_reply(App *app, const Request *request, const Reply *reply) {
    report_saving(app, request, reply);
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
