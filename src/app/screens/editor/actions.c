// What can be done with the level being edited: trying, sharing, saving and leaving it.
#include "app/screens/editor/workbench.h"
#include "formats/level_file.h"
#include "formats/share.h"

#include <stdlib.h>

// `refusal` has a %s for the reason.
static bool is_playable(App *app, const char *refusal) {
    Error problem;
    bool playable = level_check(&editor_of(app)->draft.level, &problem);
    if (!playable)
        app_notify(app, refusal, problem.text);
    return playable;
}

void editor_try(App *app) {
    Rules rules = {.has_level = true, .level = editor_of(app)->draft.level};
    if (is_playable(app, tr("Cannot try it yet: %s")))
        play_start(app, &(Launch){.rules = &rules, .is_trial = true});
}

void editor_share(App *app) {
    if (is_playable(app, tr("Cannot share it yet: %s")))
        share_link(app, share_level(&editor_of(app)->draft.level));
}

static void request_save(App *app, const Level *level, const char *key, ReplyHandler *on_reply) {
    app_request(app,
                (Request){.kind = REQUEST_SAVE_LEVEL,
                          .context = editor_of(app)->opened,
                          .key = text_copy(key),
                          .name = text_copy(level->name),
                          .text = level_write(level)},
                on_reply);
}

// To free(). `success` has a %s for where it is.
static char *news_of_saving(App *app, const Request *request, const Reply *reply,
                            const char *success) {
    if (reply->failed)
        return text_format(tr("the level was not saved: %s"), reply->message.text);
    return text_format(success, app_in_browser(app) || !reply->text ? request->name : reply->text);
}

static void take_rescue(App *app, const Request *request, const Reply *reply) {
    Editor *editor = editor_of(app);
    char *news = news_of_saving(app, request, reply, tr("a copy was kept as %s"));
    app_warn(app, news);
    free(news);
    if (request->context == editor->opened && !reply->failed) {
        free(editor->rescue_key);
        editor->rescue_key = text_copy(reply->text);
    }
}

void editor_rescue(App *app) {
    Editor *editor = editor_of(app);
    Draft *draft = &editor->draft;
    if (draft_is_saved(draft) || editor->rescued == draft->changes)
        return;
    editor->rescued = draft->changes;
    Level level = draft->level;
    level_repair(&level);
    char *name = text_format(tr("Recovered %s"), level.name);
    text_clean(level.name, sizeof level.name, name);
    free(name);
    request_save(app, &level, editor->rescue_key, take_rescue);
}

static void leave(App *app) {
    app_close(app, &editor_screen);
    if (editor_of(app)->quitting)
        app_quit(app);
}

static void take_save(App *app, const Request *request, const Reply *reply) {
    Editor *editor = editor_of(app);
    char *news = news_of_saving(app, request, reply, tr("saved as %s"));
    app_notify(app, "%s", news);
    free(news);
    if (request->context != editor->opened)
        return;
    bool leaves = editor->leaving;
    editor->leaving = false;
    // A file that cannot be written must not leave discarding as the only way out.
    if (reply->failed && request->key)
        editor_rescue(app);
    if (reply->failed)
        return;
    free(editor->key);
    editor->key = text_copy(reply->text);
    free(editor->draft.saved_text);
    editor->draft.saved_text = text_copy(request->text);
    if (leaves && draft_is_saved(&editor->draft))
        leave(app);
}

void editor_save(App *app) {
    Editor *editor = editor_of(app);
    if (is_playable(app, tr("Cannot save it yet: %s")))
        request_save(app, &editor->draft.level, editor->key, take_save);
}

static void run_question(App *app, Ui *ui) {
    Editor *editor = editor_of(app);
    editor_show(app, ui);
    ui_title(ui, tr("Save the level?"), tr("It has changes that are not saved."));
    if (ui_button(ui, tr("Save"), "", "") && is_playable(app, tr("Cannot save it yet: %s"))) {
        editor->leaving = true;
        editor_save(app);
    }
    if (ui_button(ui, tr("Keep editing"), "", "") || ui_key(ui, PRESS_ESCAPE, tr("keep editing"))) {
        editor->leaving = false;
        app_open(app, &editor_screen);
    }
    if (ui_button(ui, tr("Discard the changes"), "", ""))
        leave(app);
}

void editor_ask_to_leave(App *app, bool quitting) {
    Editor *editor = editor_of(app);
    static const Screen screen = {.layout = LAYOUT_DIALOG, .run = run_question};
    editor->quitting = quitting;
    if (draft_is_saved(&editor->draft))
        leave(app);
    else
        app_open(app, &screen);
}
