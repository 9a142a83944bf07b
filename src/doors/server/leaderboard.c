#include "server/leaderboard.h"

#include "os/files.h"
#include "server/opening.h"
#include "server/sender.h"
#include "server/submission.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 5000, COMPLETED_AT_ONCE = 20000 };

// A thread's change, on its stack, while it waits to be committed.
typedef struct Pending {
    Change *change;
    Error *error;
    bool saved, done;
    struct Pending *next;
} Pending;

struct Leaderboard {
    Database reader, writer;
    pthread_mutex_t reading;

    pthread_mutex_t mutex; // guards the rest
    pthread_cond_t committed;
    Pending *waiting, **end;
    bool writing;       // some thread has the writer
    atomic_bool proven; // a write has worked, and none has failed since
};

Leaderboard *leaderboard_open(const char *path, Error *error) {
    Leaderboard *board = allocate(1, sizeof *board);
    pthread_mutex_init(&board->reading, NULL);
    pthread_mutex_init(&board->mutex, NULL);
    pthread_cond_init(&board->committed, NULL);
    board->end = &board->waiting;
    opening_prepare();
    if (database_open(&board->writer, path, &entries_schema, PATIENCE_MS) &&
        database_open(&board->reader, path, &entries_schema, PATIENCE_MS))
        return board;
    fail(error, "cannot open %.300s: %s", path,
         (board->writer.fault ? &board->writer : &board->reader)->error.text);
    leaderboard_close(board);
    return NULL;
}

void leaderboard_close(Leaderboard *board) {
    database_close(&board->reader);
    database_close(&board->writer);
    pthread_cond_destroy(&board->committed);
    pthread_mutex_destroy(&board->mutex);
    pthread_mutex_destroy(&board->reading);
    free(board);
}

static bool end(Database *db, Error *error) {
    return database_end(db) || fail(error, "the leaderboard is out of order: %s", db->error.text);
}

static void apply(Database *db, Change *change) {
    if (change->game)
        change->admission = entries_add(db, change->game, &change->entry);
    else if (change->remove)
        change->removal = entries_remove(db, change->remove, change->proof);
}

// Called with the mutex, which it gives up while it writes.
static void commit_waiting(Leaderboard *board) {
    Pending *batch = board->waiting;
    board->waiting = NULL;
    board->end = &board->waiting;
    board->writing = true;
    pthread_mutex_unlock(&board->mutex);

    Error error = {0};
    database_begin(&board->writer, TO_WRITE);
    if (!board->proven)
        database_touch(&board->writer, &entries_schema);
    for (Pending *one = batch; one; one = one->next)
        apply(&board->writer, one->change);
    bool saved = end(&board->writer, &error);
    // Another program's lock says nothing about the disk.
    if (board->writer.fault != FAULT_LOCKED)
        board->proven = saved;

    pthread_mutex_lock(&board->mutex);
    for (Pending *one = batch; one; one = one->next) {
        *one->error = error;
        one->saved = saved;
        one->done = true;
    }
    board->writing = false;
    pthread_cond_broadcast(&board->committed);
}

bool leaderboard_change(Leaderboard *board, Change *change, Error *error) {
    Pending mine = {.change = change, .error = error};
    pthread_mutex_lock(&board->mutex);
    *board->end = &mine;
    board->end = &mine.next;
    while (board->writing && !mine.done)
        pthread_cond_wait(&board->committed, &board->mutex);
    if (!mine.done)
        commit_waiting(board);
    pthread_mutex_unlock(&board->mutex);

    return mine.saved;
}

bool leaderboard_check_writing(Leaderboard *board, Error *error) {
    return board->proven || leaderboard_change(board, &(Change){0}, error);
}

bool leaderboard_is_read_only(Leaderboard *board) {
    Error ignored;
    return !leaderboard_check_writing(board, &ignored) && board->writer.fault == FAULT_READ_ONLY;
}

Database *leaderboard_read(Leaderboard *board) {
    pthread_mutex_lock(&board->reading);
    database_begin(&board->reader, TO_READ);
    return &board->reader;
}

bool leaderboard_end_read(Leaderboard *board, Error *error) {
    bool sound = end(&board->reader, error);
    pthread_mutex_unlock(&board->reading);
    return sound;
}

bool leaderboard_is_behind(Leaderboard *board) {
    Submission game;
    bool is_behind = entries_find_bare(leaderboard_read(board), &game) != 0;
    free(game.replay);
    leaderboard_end_read(board, &(Error){0});
    return is_behind;
}

// In parts, so that the log stays small and a start that is cut short loses little.
bool leaderboard_catch_up(Leaderboard *board, Error *error) {
    Database *db = &board->writer;
    while (leaderboard_is_behind(board)) {
        database_begin(db, TO_WRITE);
        Submission game;
        int64_t id;
        for (int i = 0; i < COMPLETED_AT_ONCE && (id = entries_find_bare(db, &game)) != 0; i++) {
            submission_complete(&game);
            entries_complete(db, id, &game);
            free(game.replay);
        }
        if (!end(db, error))
            return false;
    }
    return true;
}

bool leaderboard_remove(Leaderboard *board, int64_t id, Error *error) {
    Change change = {.remove = id};
    return leaderboard_change(board, &change, error) &&
           (change.removal == REMOVAL_DONE || fail(error, "there is no entry %" PRId64, id));
}

bool leaderboard_open_name(Leaderboard *board, const char *name, Error *error) {
    char key[NAME_KEY_SIZE];
    name_key(key, name);
    database_begin(&board->writer, TO_WRITE);
    bool found = entries_open_name(&board->writer, key);
    return end(&board->writer, error) &&
           (found || fail(error, "nobody holds the name '%.100s'", name));
}

bool leaderboard_back_up(Leaderboard *board, const char *path, Error *error) {
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (fd < 0)
        return fail(error, "cannot back up to %.300s: %s", path, strerror(errno));
    database_run(&board->writer, "VACUUM INTO ?", VALUES(TEXT(path)));
    const char *problem = board->writer.fault ? board->writer.error.text
                          : fsync(fd) != 0    ? strerror(errno)
                                              : NULL;
    close(fd);
    if (problem)
        unlink(path);
    else
        sync_folder_of(path);
    return !problem || fail(error, "cannot back up to %.300s: %s", path, problem);
}
