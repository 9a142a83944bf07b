// The small texts that the app keeps for itself, as this copy last saw or wrote them. A write
// goes through only if no other copy has changed that note since. One that fails is remembered,
// and tried again whenever the notes are listed.
#pragma once

#include "app/shell/shell.h"

enum { NOTE_KEY_SIZE = 256 };

typedef enum {
    NOTE_STORED, // or there is none
    NOTE_WRITING,
    NOTE_FAILED,
    NOTE_TAKEN, // by another copy; writes do nothing until it is listed again
} NoteState;

// Called once a note's latest write has been answered.
typedef void NoteHandler(App *app, const char *key);

// Takes in the reply to a REQUEST_LIST_NOTES.
void notes_take_list(App *app, const Request *request, const Reply *reply);
bool notes_are_listed(App *app);

// Returns false past the last. A note's strings last until the next write or reply.
bool notes_at(App *app, int index, Note *note);

// NULL if there is none.
const char *notes_text(App *app, const char *key);
NoteState notes_state(App *app, const char *key);

// Takes the text, or with NULL removes the note. `then` may be NULL.
void notes_write(App *app, const char *key, char *text, NoteHandler *then);

// The same, for a note that is simply the latest of any copy.
void notes_overwrite(App *app, const char *key, char *text);

// A listing does not refresh a note that is held, so that the next write finds any change.
void notes_hold(App *app, const char *key, bool is_held);
bool notes_is_held(App *app, const char *key);
