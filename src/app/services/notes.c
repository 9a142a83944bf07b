#include "app/services/notes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char key[NOTE_KEY_SIZE];
    char *stored; // as far as this copy knows
    char *wanted; // while it is being written, or has failed to be
    int64_t written_at;
    NoteState state;
    bool is_held, overwrites;
    bool has_changed; // again, since the write that is under way
    NoteHandler *then;
} KnownNote;

typedef struct {
    KnownNote *list;
    size_t count, capacity;
    bool are_listed;
} Notes;

static void release(void *state) {
    Notes *notes = state;
    for (size_t i = 0; i < notes->count; i++) {
        free(notes->list[i].stored);
        free(notes->list[i].wanted);
    }
    free(notes->list);
}

static Notes *notes_of(App *app) {
    static const Module module = {sizeof(Notes), release};
    return app_state(app, &module);
}

static KnownNote *find(App *app, const char *key) {
    Notes *notes = notes_of(app);
    for (size_t i = 0; i < notes->count; i++)
        if (strcmp(notes->list[i].key, key) == 0)
            return &notes->list[i];
    return NULL;
}

static KnownNote *find_or_add(App *app, const char *key) {
    Notes *notes = notes_of(app);
    KnownNote *note = find(app, key);
    if (note)
        return note;
    KnownNote added = {0};
    snprintf(added.key, sizeof added.key, "%s", key);
    notes->list = reserve(notes->list, &notes->capacity, notes->count + 1, sizeof added);
    notes->list[notes->count] = added;
    return &notes->list[notes->count++];
}

static void set_text(char **text, const char *with) {
    free(*text);
    *text = text_copy(with);
}

static const char *text_of(const KnownNote *note) {
    return note->state == NOTE_WRITING || note->state == NOTE_FAILED ? note->wanted : note->stored;
}

static ReplyHandler take_written;

// One write at a time, because each must say what the one before it left.
static void start_writing(App *app, KnownNote *note) {
    note->state = NOTE_WRITING;
    note->has_changed = false;
    app_request(app,
                (Request){.kind = REQUEST_WRITE_NOTE,
                          .key = text_copy(note->key),
                          .text = text_copy(note->wanted),
                          .expected = text_copy(note->stored),
                          .overwrites = note->overwrites},
                take_written);
}

static void take_written(App *app, const Request *request, const Reply *reply) {
    KnownNote *note = find_or_add(app, request->key);
    if (!reply->taken)
        app_report_storage(app, request, reply);
    if (!reply->failed || reply->taken)
        set_text(&note->stored, reply->taken ? NULL : request->text);
    if (note->has_changed && !reply->taken) {
        start_writing(app, note);
        return;
    }
    note->state = reply->taken ? NOTE_TAKEN : reply->failed ? NOTE_FAILED : NOTE_STORED;
    if (note->state != NOTE_FAILED)
        set_text(&note->wanted, NULL);
    if (note->then)
        note->then(app, request->key);
}

void notes_write(App *app, const char *key, char *text, NoteHandler *then) {
    KnownNote *note = find_or_add(app, key);
    free(note->wanted);
    note->wanted = text;
    note->then = then;
    note->written_at = app_unix_time(app);
    if (note->state == NOTE_WRITING)
        note->has_changed = true;
    else if (note->state == NOTE_TAKEN && then)
        then(app, key);
    else if (note->state != NOTE_TAKEN && (text || note->stored))
        start_writing(app, note);
    else if (note->state != NOTE_TAKEN)
        note->state = NOTE_STORED;
}

void notes_overwrite(App *app, const char *key, char *text) {
    find_or_add(app, key)->overwrites = true;
    notes_write(app, key, text, NULL);
}

// Whether this copy knows more about it than a listing can tell.
static bool is_in_use(const KnownNote *note) {
    return note->is_held || note->state == NOTE_WRITING || note->state == NOTE_FAILED;
}

void notes_take_list(App *app, const Request *request, const Reply *reply) {
    Notes *notes = notes_of(app);
    app_report_storage(app, request, reply);
    notes->are_listed = true;
    if (reply->failed)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < notes->count; i++) {
        KnownNote *note = &notes->list[i];
        if (note->state == NOTE_FAILED)
            start_writing(app, note);
        if (is_in_use(note)) {
            notes->list[kept++] = *note;
        } else {
            free(note->stored);
            free(note->wanted);
        }
    }
    notes->count = kept;
    for (int i = 0; i < reply->count; i++) {
        if (find(app, reply->notes[i].key))
            continue;
        KnownNote *note = find_or_add(app, reply->notes[i].key);
        set_text(&note->stored, reply->notes[i].text);
        note->written_at = reply->notes[i].written_at;
    }
}

bool notes_are_listed(App *app) {
    return notes_of(app)->are_listed;
}

bool notes_at(App *app, int index, Note *note) {
    const Notes *notes = notes_of(app);
    for (size_t i = 0; i < notes->count; i++) {
        const KnownNote *known = &notes->list[i];
        if (text_of(known) && index-- == 0) {
            *note = (Note){known->key, text_of(known), known->written_at};
            return true;
        }
    }
    return false;
}

const char *notes_text(App *app, const char *key) {
    const KnownNote *note = find(app, key);
    return note ? text_of(note) : NULL;
}

NoteState notes_state(App *app, const char *key) {
    const KnownNote *note = find(app, key);
    return note ? note->state : NOTE_STORED;
}

void notes_hold(App *app, const char *key, bool is_held) {
    find_or_add(app, key)->is_held = is_held;
}

bool notes_is_held(App *app, const char *key) {
    const KnownNote *note = find(app, key);
    return note && note->is_held;
}
