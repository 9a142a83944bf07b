// Unsaved work is kept as a note, so that it outlasts a crash or a closed tab.
#include "app/screens/editor/editor.h"
#include "app/screens/editor/workbench.h"
#include "formats/envelope.h"
#include "formats/level_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KIND "draft"
#define KEY_START "draft-"
#define KEEP_AFTER MILLISECONDS(2000)

enum { DRAFT_VERSION = 2 };

void editor_drop_draft(App *app) {
    Editor *editor = editor_of(app);
    editor->kept_changes = editor->draft.changes;
    if (!editor->note[0])
        return;
    notes_write(app, editor->note, NULL, NULL);
    notes_hold(app, editor->note, false);
    editor->note[0] = '\0';
}

static void write_draft(App *app);

// If another copy has opened the same draft, this one goes on under a key of its own.
static void after_writing(App *app, const char *key) {
    Editor *editor = editor_of(app);
    if (notes_state(app, key) != NOTE_TAKEN || strcmp(key, editor->note) != 0)
        return;
    notes_hold(app, key, false);
    editor->note[0] = '\0';
    write_draft(app);
}

static void write_draft(App *app) {
    Editor *editor = editor_of(app);
    if (!editor->note[0])
        snprintf(editor->note, sizeof editor->note, KEY_START "%" PRId64, app_new_uid(app));
    editor->kept_changes = editor->draft.changes;
    const Draft *draft = &editor->draft;
    Level whole = draft->sketch;
    whole.width = draft->extent.x;
    whole.height = draft->extent.y;
    Text text = envelope_begin(KIND, DRAFT_VERSION);
    envelope_add_text(&text, "name", whole.name);
    envelope_add_number(&text, "width", draft->level.width);
    envelope_add_number(&text, "height", draft->level.height);
    if (editor->key && !strpbrk(editor->key, "\r\n"))
        envelope_add_text(&text, "file", editor->key);
    envelope_enclose(&text, "level", level_write(&whole));
    envelope_enclose(&text, "saved", text_copy(editor->draft.saved_text));
    notes_hold(app, editor->note, true);
    notes_write(app, editor->note, envelope_end(&text), after_writing);
}

void editor_keep_draft(App *app) {
    Editor *editor = editor_of(app);
    editor->keep_at = 0;
    if (draft_is_saved(&editor->draft))
        editor_drop_draft(app);
    else if (editor->kept_changes != editor->draft.changes || !editor->note[0])
        write_draft(app);
}

Time editor_advance(App *app) {
    Editor *editor = editor_of(app);
    if (!editor->keep_at && editor->kept_changes != editor->draft.changes)
        editor->keep_at = app_now(app) + KEEP_AFTER;
    if (editor->keep_at && app_now(app) >= editor->keep_at)
        editor_keep_draft(app);
    return editor->keep_at ? editor->keep_at : TIME_NEVER;
}

static bool read_level(Level *level, const Envelope *file, const char *part, Error *error) {
    const char *text = envelope_text(file, part);
    return level_read_unfinished(level, text, error);
}

static char *unreadable_key(App *app) {
    static const Module module = {NOTE_KEY_SIZE, NULL};
    return app_state(app, &module);
}

static void delete_unreadable(App *app) {
    notes_write(app, unreadable_key(app), NULL, NULL);
}

// Otherwise it would be offered for ever.
static void offer_to_delete(App *app, const char *key, const Error *problem) {
    text_clean(unreadable_key(app), NOTE_KEY_SIZE, key);
    char *why = text_format(tr("The draft cannot be opened: %s"), problem->text);
    confirm_open(app, tr("Delete this draft?"), why, tr("Delete"), delete_unreadable);
    free(why);
}

static int side_of(const Envelope *file, const char *name, int whole) {
    int64_t side = envelope_number(file, name);
    return side >= MIN_SIDE && side < whole ? (int)side : whole;
}

static void open_draft(App *app, const char *key, const Envelope *file) {
    Level saved, level;
    Error error;
    if (!read_level(&saved, file, "saved", &error) || !read_level(&level, file, "level", &error)) {
        offer_to_delete(app, key, &error);
        return;
    }
    const char *path = envelope_text(file, "file");
    app_close(app, &unfinished_screen);
    editor_open(app, &saved, *path ? path : NULL);
    Editor *editor = editor_of(app);
    // The first version had no size apart from its level's.
    draft_show(&editor->draft, &level);
    level.width = side_of(file, "width", level.width);
    level.height = side_of(file, "height", level.height);
    draft_change(&editor->draft, &level);
    editor->kept_changes = editor->draft.changes;
    text_clean(editor->note, sizeof editor->note, key);
    notes_hold(app, editor->note, true);
}

int editor_draft_count(App *app) {
    int count = 0;
    Note note;
    for (int i = 0; notes_at(app, i, &note); i++)
        count += text_starts_with(note.key, KEY_START);
    return count;
}

void editor_draft_buttons(App *app, Ui *ui) {
    Note note;
    for (int i = 0; notes_at(app, i, &note); i++) {
        if (!text_starts_with(note.key, KEY_START))
            continue;
        Envelope file;
        Error error;
        if (!envelope_open(&file, note.text, DRAFT_VERSION, &error)) {
            if (ui_button(ui, tr("A draft"), tr("cannot be opened"), ""))
                offer_to_delete(app, note.key, &error);
            continue;
        }
        if (ui_button(ui, ui_format(ui, tr("Go on with %s"), envelope_text(&file, "name")),
                      tr("not saved"), tr("In the editor.")))
            open_draft(app, ui_format(ui, "%s", note.key), &file);
        envelope_close(&file);
    }
}
