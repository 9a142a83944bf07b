// What can be done with the level being edited: trying, sharing, saving and leaving it.
#include "app/screens/editor/workbench.h"
#include "app/services/level_list.h"
#include "formats/grid.h"
#include "formats/level_file.h"
#include "formats/share.h"

#include <stdlib.h>
#include <string.h>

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
    editor_keep_draft(app);
    if (is_playable(app, tr("Cannot try it yet: %s")))
        play_start(app, &(Launch){.rules = &rules, .is_trial = true});
}

void editor_share(App *app) {
    if (is_playable(app, tr("Cannot share it yet: %s")))
        share_link(app, share_level(&editor_of(app)->draft.level));
}

static void leave(App *app) {
    app_close(app, &editor_screen);
    if (editor_of(app)->quitting)
        app_quit(app);
}

static ReplyHandler take_save;

// `key` is NULL for a new file.
static void request_save(App *app, const char *key) {
    Editor *editor = editor_of(app);
    editor->is_saving = true;
    app_request(app,
                (Request){.kind = REQUEST_SAVE_LEVEL,
                          .context = editor->opened,
                          .key = text_copy(key),
                          .expected = text_copy(editor->draft.saved_text),
                          .name = text_copy(editor->draft.level.name),
                          .text = level_write(&editor->draft.level)},
                take_save);
}

static void rename_draft(App *app, const char *name) {
    Level level = editor_of(app)->draft.level;
    set_level_text(level.name, name);
    if (strcmp(level.name, editor_of(app)->draft.level.name) != 0)
        draft_change(&editor_of(app)->draft, &level, false);
}

// Neither another copy's work nor a file that cannot be written may cost the player theirs.
static void save_as_copy(App *app, const Reply *reply) {
    app_notify(app, "%s",
               reply->taken ? tr("the level has been changed in another window")
                            : reply->message.text);
    char *name = text_format(tr("%s copy"), editor_of(app)->draft.level.name);
    rename_draft(app, name);
    free(name);
    request_save(app, NULL);
}

static void take_save(App *app, const Request *request, const Reply *reply) {
    Editor *editor = editor_of(app);
    bool is_current = request->context == editor->opened;
    if (is_current && reply->failed && request->key &&
        level_check(&editor->draft.level, &(Error){0})) {
        save_as_copy(app, reply);
        return;
    }
    char *news = reply->failed ? text_format(tr("the level was not saved: %s"), reply->message.text)
                               : text_format(tr("saved as %s"), app_in_browser(app) || !reply->text
                                                                    ? request->name
                                                                    : reply->text);
    app_warn(app, news);
    free(news);
    level_list_changed(app);
    if (!is_current)
        return;
    bool leaves = editor->leaving;
    editor->leaving = editor->is_saving = false;
    if (reply->failed)
        return;
    free(editor->key);
    editor->key = text_copy(reply->text);
    free(editor->draft.saved_text);
    editor->draft.saved_text = text_copy(request->text);
    // Changes that were made meanwhile are now a draft of that file.
    editor->kept_changes = 0;
    if (app_has_open(app, &editor_screen))
        editor_keep_draft(app);
    if (leaves && draft_is_saved(&editor->draft))
        leave(app);
}

static bool take_first_name(App *app, const char *name, Error *error) {
    if (!*name)
        return fail(error, "a level needs a name");
    rename_draft(app, name);
    request_save(app, NULL);
    return true;
}

static void save(App *app, bool then_leave) {
    Editor *editor = editor_of(app);
    if (editor->is_saving || !is_playable(app, tr("Cannot save it yet: %s")))
        return;
    editor->leaving = then_leave;
    app_notify(app, "%s", "");
    if (editor->key)
        request_save(app, editor->key);
    else
        prompt_open(app, tr("Name the level"), "", tr("Name"), editor->draft.level.name,
                    take_first_name);
}

void editor_save(App *app) {
    save(app, false);
}

static void run_question(App *app, Ui *ui) {
    editor_show(app, ui);
    ui_title(ui, tr("Save the level?"), tr("It has changes that are not saved."));
    if (ui_button(ui, tr("Save"), "", ""))
        save(app, true);
    if (ui_button(ui, tr("Keep editing"), "", "") || ui_key(ui, PRESS_ESCAPE, tr("keep editing"))) {
        editor_of(app)->leaving = false;
        app_open(app, &editor_screen);
    }
    if (ui_button(ui, tr("Discard the changes"), "", "")) {
        editor_drop_draft(app);
        leave(app);
    }
}

void editor_ask_to_leave(App *app, bool quitting) {
    static const Screen screen = {.layout = LAYOUT_DIALOG, .run = run_question};
    editor_of(app)->quitting = quitting;
    editor_keep_draft(app);
    if (draft_is_saved(&editor_of(app)->draft))
        leave(app);
    else
        app_open(app, &screen);
}
