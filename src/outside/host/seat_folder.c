#include "host/seat_folder.h"

#include "os/files.h"
#include "os/process.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

// A file is "snake seat 1", the link and the token, on a line each.
#define HEAD "snake seat 1\n%s\n"

enum { MAX_SEAT_BYTES = 1024, STALE_SECONDS = 86400 };

typedef struct {
    Path folder;
    char *head, *token;
} SeatSearch;

bool seat_file_keep(const char *link, const char *token, Error *error) {
    Path path;
    if (!data_path(&path, "seats", error) ||
        !path_format(&path, error, "%s/%lld", path.text, (long long)process_own_id()))
        return false;
    if (!token)
        return file_remove(path.text, error);
    char *text = text_format(HEAD "%s\n", link, token);
    bool kept =
        make_folders_for(path.text, error) && file_write(path.text, text, strlen(text), error);
    free(text);
    return kept;
}

static void consider(const char *name, void *context) {
    SeatSearch *search = context;
    int64_t owner = strtoll(name, NULL, 10);
    Path path;
    Text text = {0};
    Error unused;
    if (owner <= 0 || !process_is_gone(owner) ||
        !path_format(&path, &unused, "%s/%s", search->folder.text, name) ||
        !file_read(path.text, MAX_SEAT_BYTES, &text, &unused))
        return;
    bool is_wanted = !search->token && text_starts_with(text.chars, search->head);
    if (is_wanted) {
        const char *token = text.chars + strlen(search->head);
        search->token = text_format("%.*s", (int)strcspn(token, "\n"), token);
    }
    if (is_wanted || time(NULL) - file_written_at(path.text) > STALE_SECONDS)
        file_remove(path.text, &unused);
    free(text.chars);
}

char *seat_file_take(const char *link) {
    SeatSearch search = {.head = text_format(HEAD, link)};
    if (data_path(&search.folder, "seats", &(Error){0}))
        folder_each_file(search.folder.text, consider, &search);
    free(search.head);
    return search.token;
}
