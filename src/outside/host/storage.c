#include "host/storage.h"

#include "base/memory.h"
#include "host/config.h"
#include "host/level_folder.h"
#include "host/load.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

#define SUSPENDED_NAME "suspended.replay"

static bool save_setting(const Request *request, Error *error) {
    Path path;
    return config_path(&path, error) && config_save(path.text, request->key, request->text, error);
}

// `text` stays NULL if there is no such file.
static bool read_suspended(const char *path, char **text, Error *error) {
    Text file = {0};
    bool read = file_is_missing(path) || file_read(path, MAX_REPLAY_BYTES, &file, error);
    *text = file.chars;
    return read;
}

static void remember_suspended(Storage *storage, const char *text) {
    free(storage->suspended);
    storage->suspended = text_copy(text);
}

static bool load_suspended(Job *job, Storage *storage, Error *error) {
    Path path;
    Error no_home;
    char *text = NULL;
    bool read =
        !data_path(&path, SUSPENDED_NAME, &no_home) || read_suspended(path.text, &text, error);
    remember_suspended(storage, text);
    job->reply.text = job->memory = text;
    return read;
}

// A game that another copy has suspended is never removed, and is handed back if it is replaced.
static bool swap_suspended(Job *job, Storage *storage, const char *path, Error *error) {
    const char *text = job->request.text;
    char *stored = NULL;
    if (!read_suspended(path, &stored, error))
        return false;
    job->memory = stored;
    bool foreign = stored && (!storage->suspended || strcmp(stored, storage->suspended) != 0);
    if (text ? !file_write(path, text, strlen(text), error) : !foreign && !file_remove(path, error))
        return false;
    remember_suspended(storage, text);
    job->reply.text = text && foreign && strcmp(stored, text) != 0 ? stored : NULL;
    return true;
}

static bool save_suspended(Job *job, Storage *storage, Error *error) {
    Path path;
    Error no_home;
    bool forgets = !job->request.text;
    if (!data_path(&path, SUSPENDED_NAME, forgets ? &no_home : error))
        return forgets;
    if (!forgets && !make_folders_for(path.text, error))
        return false;
    int lock = lock_folder_of(path.text);
    bool saved = swap_suspended(job, storage, path.text, error);
    unlock_folder(lock);
    return saved;
}

static bool save_level(Job *job, Error *error) {
    const Request *request = &job->request;
    Path path;
    bool saved = request->key
                     ? file_write(request->key, request->text, strlen(request->text), error)
                     : levels_create(request->name, request->text, &path, error);
    if (saved)
        job->reply.text = job->memory = text_copy(request->key ? request->key : path.text);
    return saved;
}

static bool serve(Job *job, Storage *storage, Error *error) {
    const Request *request = &job->request;
    switch (request->kind) {
    case REQUEST_SAVE_SETTING:
        return save_setting(request, error);
    case REQUEST_LOAD_SUSPENDED:
        return load_suspended(job, storage, error);
    case REQUEST_SAVE_SUSPENDED:
        return save_suspended(job, storage, error);
    case REQUEST_RECORD:
        return !storage->record_path ||
               file_write(storage->record_path, request->text, strlen(request->text), error);
    case REQUEST_LIST_LEVELS:
        job->reply.levels = job->memory = levels_list(&job->reply.count);
        return true;
    case REQUEST_LOAD_LEVEL:
        job->reply.level = job->memory = allocate(1, sizeof(Level));
        return load_level(job->memory, request->key, error);
    case REQUEST_SAVE_LEVEL:
        return save_level(job, error);
    default:
        return fail(error, "links can be shared only in the browser");
    }
}

void serve_file(Job *job, void *storage) {
    job->reply.failed = !serve(job, storage, &job->reply.message);
}
