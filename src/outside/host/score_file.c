// The score database as a file among others: missing, damaged, locked or shared.
// It is opened for each request, so nothing is held while the game is idle.
#include "host/score_file.h"

#include "host/storage.h"
#include "os/clock.h"
#include "os/files.h"
#include "store/games.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DATABASE_NAME "scores.db"

enum { COMMAND_PATIENCE_MS = 5000, RETRY_MS = 20 };

bool host_load_scores(Score **scores, int *count, Error *error) {
    *scores = NULL;
    *count = 0;
    Path path;
    if (!data_path(&path, DATABASE_NAME, error) || file_is_missing(path.text))
        return true;
    Database db;
    if (database_open(&db, path.text, &games_schema, COMMAND_PATIENCE_MS))
        *scores = games_list(&db, count);
    database_close(&db);
    if (!db.fault)
        return true;
    free(*scores);
    *scores = NULL;
    return fail(error, "cannot read %.300s: %s", path.text, db.error.text);
}

static bool only_reads(const Job *job) {
    return job->request.kind == REQUEST_LOAD_SCORES || job->request.kind == REQUEST_LOAD_REPLAY;
}

static bool still_wanted(const Job *job) {
    const Storage *storage = job->context;
    Time deadline = storage->deadline;
    return deadline == TIME_NEVER || (!only_reads(job) && clock_now() < deadline);
}

static void query(Database *db, Job *job) {
    const Request *request = &job->request;
    Reply *reply = &job->reply;
    free(job->memory);
    job->memory = NULL;
    if (request->kind == REQUEST_LOAD_SCORES)
        reply->scores = job->memory = games_list(db, &reply->count);
    else if (request->kind == REQUEST_LOAD_REPLAY)
        reply->text = job->memory = games_replay(db, request->id);
    else if (request->kind == REQUEST_SAVE_SCORE)
        reply->id = games_add(db, &request->score, request->text);
    else
        games_update(db, &request->score);
}

static Fault attempt(Job *job, const char *path, Error *error) {
    if (only_reads(job) && file_is_missing(path))
        return FAULT_NONE;
    Database db;
    if (database_open(&db, path, &games_schema, RETRY_MS))
        query(&db, job);
    database_close(&db);
    if (db.fault)
        fail(error,
             only_reads(job) ? N_("cannot load or save scores: %s (%s)")
                             : N_("cannot save scores: %s (%s)"),
             db.error.text, path);
    return db.fault;
}

static bool move_aside(const char *path, Error *message) {
    Path kept, journal, kept_journal;
    if (!file_reserve(path, ".damaged", &kept, message) ||
        !path_format(&journal, message, "%s-journal", path) ||
        !path_format(&kept_journal, message, "%s-journal", kept.text))
        return false;
    // The journal goes first: beside a new database, SQLite would delete it.
    if ((rename(journal.text, kept_journal.text) != 0 && errno != ENOENT) ||
        rename(path, kept.text) != 0) {
        fail(message, "cannot save scores: %.300s is damaged, and cannot be moved: %s", path,
             strerror(errno));
        unlink(kept.text);
        return false;
    }
    fail(message, "the score database was damaged and has been set aside as %.300s", kept.text);
    return true;
}

// Under the folder's lock, so that no other copy has the database open when it is moved:
// that copy would play the new database's journal back into the old file.
static Fault attempt_alone(Job *job, const char *path, Error *message) {
    if (only_reads(job) && file_is_missing(path))
        return FAULT_NONE;
    if (!make_folders_for(path, message))
        return FAULT_OTHER;
    int lock = lock_folder_of(path);
    *message = (Error){0};
    Fault fault = attempt(job, path, message);
    if (fault == FAULT_DAMAGED && move_aside(path, message))
        fault = attempt(job, path, message);
    unlock_folder(lock);
    return fault;
}

// The game is closing and can wait no longer, but a replay holds the whole of it.
static void rescue(Job *job) {
    Path stem, path;
    Error unused;
    if (data_path(&stem, "unsaved", &unused) &&
        file_create(stem.text, ".replay", job->request.text, &path, &unused))
        fail(&job->reply.message, "the score database stayed locked, so the game is kept in %s",
             path.text);
}

void serve_scores(Job *job, void *storage) {
    (void)storage;
    Reply *reply = &job->reply;
    Path path;
    if (!data_path(&path, DATABASE_NAME, &reply->message)) {
        // With no home there are no scores, and nothing to say until there is one to save.
        reply->failed = job->request.kind != REQUEST_LOAD_SCORES;
        if (!reply->failed)
            reply->message = (Error){0};
        return;
    }
    Fault fault;
    while ((fault = attempt_alone(job, path.text, &reply->message)) == FAULT_LOCKED &&
           still_wanted(job))
        sqlite3_sleep(RETRY_MS);
    if (fault == FAULT_LOCKED && job->request.kind == REQUEST_SAVE_SCORE)
        rescue(job);
    reply->failed = fault != FAULT_NONE;
    if (!fault && job->request.kind == REQUEST_LOAD_REPLAY && !reply->text)
        reply->failed = !fail(&reply->message, "that game's replay is no longer in the database");
}
