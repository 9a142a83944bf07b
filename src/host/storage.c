#include "host/storage.h"

#include "engine/memory.h"
#include "host/config.h"
#include "host/files.h"
#include "host/levels.h"

#include <string.h>

#define SUSPENDED_NAME "suspended.replay"

static bool save_setting(const Request *request, Error *error) {
    Path path;
    return config_path(&path, error) && config_save(path.text, request->key, request->text, error);
}

static bool load_suspended(Job *job, Error *error) {
    Path path;
    Error no_home;
    if (!data_path(&path, SUSPENDED_NAME, &no_home) || file_is_missing(path.text))
        return true;
    Text text = {0};
    bool found = file_read(path.text, MAX_REPLAY_BYTES, &text, error);
    job->reply.text = job->memory = text.chars;
    return found;
}

static bool save_suspended(const char *text, Error *error) {
    Path path;
    Error no_home;
    if (!text)
        return !data_path(&path, SUSPENDED_NAME, &no_home) || file_remove(path.text, error);
    return data_path(&path, SUSPENDED_NAME, error) && make_folders_for(path.text, error) &&
           file_write(path.text, text, strlen(text), error);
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

static bool serve(Job *job, const Storage *storage, Error *error) {
    const Request *request = &job->request;
    switch (request->kind) {
    case REQUEST_SAVE_SETTING:
        return save_setting(request, error);
    case REQUEST_LOAD_SUSPENDED:
        return load_suspended(job, error);
    case REQUEST_SAVE_SUSPENDED:
        return save_suspended(request->text, error);
    case REQUEST_RECORD:
        return !storage->record_path ||
               file_write(storage->record_path, request->text, strlen(request->text), error);
    case REQUEST_LIST_LEVELS:
        job->reply.levels = job->memory = levels_list(&job->reply.count);
        return true;
    case REQUEST_LOAD_LEVEL:
        job->reply.level = job->memory = allocate(1, sizeof(Level));
        return levels_load(request->key, job->memory, error);
    case REQUEST_SAVE_LEVEL:
        return save_level(job, error);
    default:
        return fail(error, "links can be shared only in the browser");
    }
}

void serve_file(Job *job, void *storage) {
    job->reply.failed = !serve(job, storage, &job->reply.message);
}
