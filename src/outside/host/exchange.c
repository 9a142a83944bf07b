#include "host/exchange.h"

#include "formats/backup.h"
#include "os/files.h"
#include "os/process.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A terminal gives the path of a dropped file as a shell would want it, or as a URL. To free().
static char *bare_path(const char *text) {
    bool is_url = text_starts_with(text, "file://");
    size_t length = strlen(text);
    bool is_quoted = length > 1 && strchr("'\"", *text) && text[length - 1] == *text;
    char *path = text_format("%.*s", (int)length - 2 * is_quoted, text + (is_url ? 7 : is_quoted));
    char *out = path;
    for (const char *at = path; *at; at++) {
        if (is_url && *at == '%' && isxdigit((unsigned char)at[1]) &&
            isxdigit((unsigned char)at[2])) {
            *out++ = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else {
            at += !is_quoted && *at == '\\' && *at != path_separator && at[1];
            *out++ = *at;
        }
    }
    *out = '\0';
    return path;
}

bool exchange_read(Job *job, Error *error) {
    const char *given = job->request.key;
    char *path = file_is_ordinary(given) ? text_copy(given) : bare_path(given);
    Text bytes = {0};
    Lines lines;
    bool is_read = (file_is_ordinary(path) ||
                    fail(error, "'%.60s' is neither a link of Snake nor a file", path)) &&
                   file_read(path, MAX_BACKUP_BYTES, &bytes, error);
    bool is_text = is_read && lines_open(&lines, bytes.chars, bytes.length, error);
    if (is_text) {
        job->reply.text = job->memory = text_format("%s\n%s", path_name(path), lines.text);
        lines_close(&lines);
    }
    if (is_read)
        free(bytes.chars);
    free(path);
    return is_text;
}

// Under a name that no file has yet.
static bool create(const Request *request, Path *path, Error *error) {
    const char *ending = strrchr(request->name, '.');
    Path stem;
    return downloads_path(&stem, error) &&
           path_format(&stem, error, "%s/%.*s", stem.text, (int)(ending - request->name),
                       request->name) &&
           file_create(stem.text, ending, request->text, path, error);
}

static bool reply_with_path(Job *job, const Path *path) {
    Path written = path_for_people(path->text);
    job->reply.text = job->memory = text_copy(written.text);
    return true;
}

bool exchange_save(Job *job, Error *error) {
    Path path;
    return create(&job->request, &path, error) && reply_with_path(job, &path);
}

// The painter is in the window's program, which turns the replay at `path` into a GIF.
static bool draw_over(const char *path, const char *look, Error *error) {
    char *program = process_find_helper("snake-window");
    if (!program)
        return fail(error, "this build has no window, whose painter draws GIFs");
    Process process;
    bool ran = process_start(
        &process, (const char *[]){program, "gif", path, path, "--look", look, NULL}, true, error);
    free(program);
    if (!ran)
        return false;
    Text said = {0};
    read_all(process.errors, sizeof error->text, &said);
    process_end(&process, 5000);
    if (process.status != 0)
        fail(error, "the GIF could not be drawn: %.*s", (int)strcspn(said.chars, "\n"), said.chars);
    free(said.chars);
    return process.status == 0;
}

void serve_gif(Job *job, void *unused) {
    (void)unused;
    Reply *reply = &job->reply;
    Path path;
    bool is_created = create(&job->request, &path, &reply->message);
    reply->failed = !(is_created && draw_over(path.text, job->request.key, &reply->message) &&
                      reply_with_path(job, &path));
    if (is_created && reply->failed)
        file_remove(path.text, &(Error){0});
}
