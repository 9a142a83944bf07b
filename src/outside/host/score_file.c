// The score database as a file among others: missing, damaged, locked or shared.
// It is opened for each request, so nothing is held while the game is idle.
#include "host/score_file.h"

#include "host/score_rescue.h"
#include "host/storage.h"
#include "os/clock.h"
#include "os/files.h"
#include "store/games.h"

#include <stdlib.h>

#define DATABASE_NAME "scores.db"

enum { COMMAND_PATIENCE_MS = 5000, RETRY_MS = 20 };

bool host_load_scores(Score **scores, int *count, Error *error) {
    *scores = NULL;
    *count = 0;
    Path path;
    if (!data_path(&path, DATABASE_NAME, error) || file_is_missing(path.text))
        return true;
    Database db;
    if (games_open(&db, path.text, TO_READ, COMMAND_PATIENCE_MS))
        *scores = games_find(&db, &(ScoreQuery){FIND_RECENT, .limit = INT32_MAX}, count);
    database_close(&db);
    if (!db.fault)
        return true;
    free(*scores);
    *scores = NULL;
    return fail(error, "cannot read %.300s: %s", path.text, db.error.text);
}

char *host_load_replay(int64_t id, Error *error) {
    Score *scores;
    int count, i = 0;
    if (!host_load_scores(&scores, &count, error))
        return NULL;
    while (scores && i < count && id && scores[i].id != id)
        i++;
    char *replay = NULL;
    Path path;
    if (!scores || count == 0) {
        fail(error, "no game is stored yet");
    } else if (i == count) {
        fail(error, "no stored game has the id %lld; snake scores lists them", (long long)id);
    } else if (data_path(&path, DATABASE_NAME, error)) {
        Database db;
        if (games_open(&db, path.text, TO_READ, COMMAND_PATIENCE_MS))
            replay = games_replay(&db, scores[i].uid);
        database_close(&db);
        if (!replay)
            fail(error, "%s",
                 db.fault ? db.error.text : tr("that game's replay is no longer in the database"));
    }
    free(scores);
    return replay;
}

static bool only_reads(const Job *job) {
    return !request_writes(job->request.kind);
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
    switch (request->kind) {
    case REQUEST_FIND_SCORES:
        reply->scores = job->memory = games_find(db, &request->query, &reply->count);
        break;
    case REQUEST_LOAD_REPLAY:
        reply->text = job->memory = games_replay(db, request->id);
        break;
    case REQUEST_SAVE_SCORE:
        games_add(db, &request->score, request->text);
        break;
    case REQUEST_MARK_SCORE:
        reply->count = games_mark(db, request->id, request->score.send_to, request->name);
        break;
    case REQUEST_NAME_SCORES:
        games_name(db, request->name);
        break;
    default:
        games_remove(db, request->id);
    }
}

static Fault attempt(Job *job, const char *path, Error *error) {
    Database db;
    if (games_open(&db, path, only_reads(job) ? TO_READ : TO_WRITE, RETRY_MS))
        query(&db, job);
    database_close(&db);
    if (db.fault)
        fail(error,
             only_reads(job) ? N_("cannot load or save scores: %s (%s)")
                             : N_("cannot save scores: %s (%s)"),
             db.error.text, path);
    return db.fault;
}

// Under the folder's lock, so that no other copy has the database open when it is moved:
// that copy would play the new database's journal back into the old file.
static Fault attempt_alone(Job *job, const char *path, Error *message) {
    Path rescued;
    if (!path_format(&rescued, message, "%s.rescued", path))
        return FAULT_OTHER;
    if (job->request.kind != REQUEST_SAVE_SCORE && file_is_missing(path) &&
        file_is_missing(rescued.text))
        return FAULT_NONE;
    if (!make_folders_for(path, message))
        return FAULT_OTHER;
    int lock = lock_folder_of(path);
    *message = (Error){0};
    Fault fault =
        finish_rescue(path, rescued.text, message) ? attempt(job, path, message) : FAULT_OTHER;
    if (fault == FAULT_DAMAGED && rescue_database(path, rescued.text, message))
        fault = attempt(job, path, message);
    else if (fault == FAULT_DAMAGED)
        fail(message, "cannot save scores: the database is damaged, and cannot be mended: %s",
             message->text);
    unlock_folder(lock);
    return fault;
}

void serve_scores(Job *job, void *storage) {
    (void)storage;
    Reply *reply = &job->reply;
    Path path;
    if (!data_path(&path, DATABASE_NAME, &reply->message)) {
        // With no home there are no scores, and nothing to say until there is one to save.
        reply->failed = job->request.kind != REQUEST_FIND_SCORES;
        if (!reply->failed)
            reply->message = (Error){0};
        return;
    }
    Fault fault;
    while ((fault = attempt_alone(job, path.text, &reply->message)) == FAULT_LOCKED &&
           still_wanted(job))
        sqlite3_sleep(RETRY_MS);

    reply->failed = fault != FAULT_NONE;
    if (!fault && job->request.kind == REQUEST_LOAD_REPLAY && !reply->text) {
        reply->failed = true;
        // The news of a rescue, if there is any, says more.
        if (!reply->message.text[0])
            fail(&reply->message, "that game's replay is no longer in the database");
    }
    if (!fault && job->request.kind == REQUEST_MARK_SCORE && !reply->count)
        reply->failed = true;
}
