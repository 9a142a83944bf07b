#include "host/note_folder.h"

#include "base/memory.h"
#include "formats/encoding.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "kept"
#define ENDING ".txt"

// The first release kept one game, beside the folder.
#define FIRST_RELEASE_KEY "suspended.replay"

// A game and its ghost.
enum { MAX_NOTE_BYTES = 2 * MAX_REPLAY_BYTES + 4096 };

static bool path_of(Path *path, const char *key, Error *error) {
    if (strcmp(key, FIRST_RELEASE_KEY) == 0)
        return data_path(path, key, error);
    return data_path(path, FOLDER, error) &&
           path_format(path, error, "%s/%s" ENDING, path->text, key);
}

// In UTF-8, to free(). It is empty if the file cannot be read, and NULL if there is none.
static char *read_note(const char *path) {
    if (file_is_missing(path))
        return NULL;
    Text bytes = {0}, text = {0};
    file_read(path, MAX_NOTE_BYTES, &bytes, &(Error){0});
    text_decode(&text, bytes.chars, bytes.length);
    free(bytes.chars);
    return text.chars;
}

// Each note's key and text, with their NULs, and then its date.
typedef struct {
    Text bytes;
    int count;
} NoteList;

static void add_note(NoteList *list, const char *key) {
    Path path;
    char *text = path_of(&path, key, &(Error){0}) ? read_note(path.text) : NULL;
    if (!text)
        return;
    int64_t written_at = file_written_at(path.text);
    text_append(&list->bytes, key, strlen(key) + 1);
    text_append(&list->bytes, text, strlen(text) + 1);
    text_append(&list->bytes, (const char *)&written_at, sizeof written_at);
    list->count++;
    free(text);
}

static void add_file(const char *name, void *list) {
    size_t length = strlen(name);
    if (length <= strlen(ENDING) || strcmp(name + length - strlen(ENDING), ENDING) != 0)
        return;
    char *key = text_format("%.*s", (int)(length - strlen(ENDING)), name);
    add_note(list, key);
    free(key);
}

Note *note_files_list(int *count) {
    NoteList list = {0};
    Path folder;
    add_note(&list, FIRST_RELEASE_KEY);
    if (data_path(&folder, FOLDER, &(Error){0}))
        folder_each_file(folder.text, add_file, &list);

    *count = list.count;
    Note *notes = allocate(1, (size_t)list.count * sizeof *notes + list.bytes.length + 1);
    char *at = (char *)(notes + list.count);
    if (list.count > 0)
        memcpy(at, list.bytes.chars, list.bytes.length);
    for (Note *note = notes; note < notes + list.count; note++) {
        note->key = at;
        note->text = at += strlen(at) + 1;
        at += strlen(at) + 1;
        memcpy(&note->written_at, at, sizeof note->written_at);
        at += sizeof note->written_at;
    }
    free(list.bytes.chars);
    return notes;
}

bool note_files_write(const Request *request, bool *taken, Error *error) {
    const char *text = request->text, *expected = request->expected;
    Path path;
    if (!path_of(&path, request->key, error) || (text && !make_folders_for(path.text, error)))
        return false;
    int lock = lock_folder_of(path.text);
    char *stored = read_note(path.text);
    *taken = !request->overwrites &&
             (stored && expected ? strcmp(stored, expected) != 0 : stored != expected);
    bool written = !*taken && (text ? file_write(path.text, text, strlen(text), error)
                                    : file_remove(path.text, error));
    unlock_folder(lock);
    free(stored);
    return written;
}
