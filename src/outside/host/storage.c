#include "host/storage.h"

#include "base/memory.h"
#include "host/config.h"
#include "host/exchange.h"
#include "host/host.h"
#include "host/level_folder.h"
#include "host/load.h"
#include "host/note_folder.h"
#include "host/seat_folder.h"
#include "host/secret_file.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

static bool save_setting(const Request *request, Error *error) {
    Path path;
    return config_path(&path, error) && config_save(path.text, request->key, request->text, error);
}

static bool save_level(Job *job, Error *error) {
    const Request *request = &job->request;
    Path path;
    bool saved = request->key ? levels_replace(request->key, request->expected, request->text,
                                               &job->reply.taken, error)
                              : levels_create(request->name, request->text, &path, error);
    if (saved)
        job->reply.text = job->memory = text_copy(request->key ? request->key : path.text);
    return saved;
}

static bool serve_secret(Job *job, Error *error) {
    char *secret = job->memory = allocate(SECRET_SIZE, 1);
    job->reply.text = secret;
    return (!job->request.text || secret_file_replace(job->request.text, error)) &&
           secret_file_find(secret, error) == SECRET_KEPT;
}

static bool serve(Job *job, Storage *storage, Error *error) {
    const Request *request = &job->request;
    switch (request->kind) {
    case REQUEST_SAVE_SETTING:
        return save_setting(request, error);
    case REQUEST_LOAD_SETTINGS:
        job->reply.settings = job->memory = allocate(1, sizeof(Settings));
        *(Settings *)job->memory = host_load_settings(error);
        return true;
    case REQUEST_LIST_NOTES:
        job->reply.notes = job->memory = note_files_list(&job->reply.count);
        return true;
    case REQUEST_WRITE_NOTE:
        return note_files_write(request, &job->reply.taken, error);
    case REQUEST_DELETE_LEVEL:
        return file_remove(request->key, error);
    case REQUEST_SECRET:
        return serve_secret(job, error);
    case REQUEST_RECORD:
        return !storage->record_path ||
               file_write(storage->record_path, request->text, strlen(request->text), error);
    case REQUEST_KEEP_SEAT:
        return seat_file_keep(request->key, request->text, error);
    case REQUEST_FIND_SEAT:
        job->reply.text = job->memory = seat_file_take(request->key);
        return true;
    case REQUEST_LIST_LEVELS:
        job->reply.levels = job->memory = levels_list(&job->reply.count);
        return true;
    case REQUEST_LOAD_LEVEL:
        job->reply.level = job->memory = allocate(1, sizeof(Level));
        return load_level(job->memory, request->key, error);
    case REQUEST_LOAD_WORDS:
        return fail(error, "this build has only English; install gettext and build it again");
    case REQUEST_SAVE_FILE:
        return exchange_save(job, error);
    case REQUEST_READ_FILE:
        return exchange_read(job, error);
    case REQUEST_SAVE_LEVEL:
        return save_level(job, error);
    default:
        return fail(error, "only the browser can do that");
    }
}

void serve_file(Job *job, void *storage) {
    job->reply.failed = !serve(job, storage, &job->reply.message);
}
