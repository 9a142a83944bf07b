// What can be done with the level being edited: trying, sharing, saving and leaving it.
#include "app/screens/editor/workbench.h"
#include "app/screens/sharing/sharing.h"
#include "app/services/level_list.h"
#include "formats/grid.h"
#include "formats/level_file.h"

#include <stdlib.h>
#include <string.h>

// `refusal` has a %s for the reason.
static bool is_playable(App *app, const char *refusal) {
    const char *problem = editor_of(app)->draft.problem.error.text;
    if (*problem)
        app_notify(app, refusal, problem);
    return !*problem;
}

void editor_try(App *app) {
    Editor *editor = editor_of(app);
    editor_keep_draft(app);
    if (!is_playable(app, tr("Cannot try it yet: %s")))
        return;
    Rules rules = level_rules(app, &editor->draft.level);
    // A level with twists for versus and no rivals of its own is tried against one.
    static const Seat sparring[MAX_SNAKES] = {SEAT_HUMAN, SEAT_MEDIUM};
    if (!rules.level.rival_count && twists_any(rules.level.twists, TRAIT_VERSUS_ONLY))
        rules.snakes = 2;
    editor->is_trying = true;
    play_start(
        app, &(Launch){.rules = &rules, .seats = rules.snakes ? sparring : NULL, .is_trial = true});
}

void editor_share(App *app) {
    if (is_playable(app, tr("Cannot share it yet: %s")))
        share_level_open(app, &editor_of(app)->draft.level);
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
                          .text = text_copy(editor->draft.text)},
                take_save);
}

static void rename_draft(App *app, const char *name) {
    Level sketch = editor_of(app)->draft.sketch;
    set_level_text(sketch.name, name);
    draft_change(&editor_of(app)->draft, &sketch);
}

// Neither another copy's work nor a file that cannot be written may cost the player theirs.
static void save_as_copy(App *app, const Reply *reply) {
    app_notify(app, "%s",
               reply->taken ? tr("the level has been changed in another window")
                            : reply->message.text);
    // Translators: the name for a copy of the level %s.
    char *name = text_format(tr("%s copy"), editor_of(app)->draft.level.name);
    rename_draft(app, name);
    free(name);
    request_save(app, NULL);
}

static void take_save(App *app, const Request *request, const Reply *reply) {
    Editor *editor = editor_of(app);
    bool is_current = request->context == editor->opened;
    if (is_current && reply->failed && request->key && !*editor->draft.problem.error.text) {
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
