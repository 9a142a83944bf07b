#include "store/games.h"

#include <stdlib.h>

#define WON_ALONE "status = 2 AND ranked AND NOT by_program"
#define WON_LEVEL "level_hash != 0 AND steered = 0 AND (task_ms > 0 OR " WON_ALONE ")"

// Version 1 counted a daily game for a streak if it ended within an hour of its day.
#define FIRST_STREAK_DAY                                                                           \
    "CASE WHEN ranked AND NOT by_program AND daily >="                                             \
    " CAST(strftime('%Y%m%d', played_at - 3600, 'unixepoch') AS INTEGER) THEN daily ELSE 0 END"

// Modes, statuses and causes are stored as their numbers, which a game's hash
// has already fixed. Replays are apart so that listing scores does not read them.
static const char *const migrations[] = {
    "CREATE TABLE scores ("
    "  id INTEGER PRIMARY KEY, played_at INTEGER NOT NULL, name TEXT NOT NULL,"
    "  table_key TEXT NOT NULL, level_name TEXT NOT NULL, level_hash INTEGER NOT NULL,"
    "  mode INTEGER NOT NULL, daily INTEGER NOT NULL, by_program INTEGER NOT NULL,"
    "  ranked INTEGER NOT NULL, status INTEGER NOT NULL, cause INTEGER NOT NULL,"
    "  points INTEGER NOT NULL, length INTEGER NOT NULL, ticks INTEGER NOT NULL,"
    "  duration_ms INTEGER NOT NULL, ms_to_25 INTEGER NOT NULL, ms_to_50 INTEGER NOT NULL,"
    "  ms_to_100 INTEGER NOT NULL, send_to INTEGER NOT NULL);"
    "CREATE TABLE replays (id INTEGER PRIMARY KEY REFERENCES scores, text TEXT NOT NULL);",

    "ALTER TABLE scores ADD uid INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE scores ADD steered INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE scores ADD streak_day INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE scores ADD winner INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE scores ADD winner_seat INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE scores ADD major INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE scores ADD minor INTEGER NOT NULL DEFAULT 0;"
    "UPDATE scores SET uid = id, steered = by_program, major = points, minor = -ticks,"
    "  streak_day = " FIRST_STREAK_DAY ";"
    "CREATE UNIQUE INDEX by_uid ON scores (uid);"
    "CREATE INDEX by_merit ON scores (table_key, major DESC, minor DESC) WHERE ranked;"
    "CREATE INDEX by_table ON scores (table_key) WHERE ranked;"
    "CREATE INDEX won ON scores (level_hash) WHERE level_hash != 0 AND " WON_ALONE ";"
    "CREATE INDEX by_day ON scores (streak_day) WHERE streak_day > 0;"
    "CREATE INDEX waiting ON scores (send_to) WHERE send_to > 0;",

    "ALTER TABLE scores ADD task_ms INTEGER NOT NULL DEFAULT 0;"
    "DROP INDEX won;"
    "CREATE INDEX won ON scores (level_hash, task_ms = 0, task_ms) WHERE " WON_LEVEL ";",
};

// A rollback journal leaves one file, which can be read in a read-only folder or
// over a network. With it, only EXTRA makes a commit outlast a power cut.
const Schema games_schema = {
    .application_id = 0x536e6b73, // "Snks"
    .settings = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cache_size = 16",
    .migrations = migrations,
    .version = COUNT_OF(migrations),
};

bool games_open(Database *db, const char *path, Access access, int patience_ms) {
    if (database_open(db, path, &games_schema, patience_ms))
        return true;
    if (access == TO_WRITE || db->version < 1 || db->version >= games_schema.version ||
        (db->fault != FAULT_READ_ONLY && db->fault != FAULT_OTHER))
        return false;
    // A view that is kept in memory hides the table, and adds what the migrations would have.
    static const char *const views[] = {
        "CREATE TEMP VIEW scores AS SELECT *, id AS uid, by_program AS steered,"
        " 0 AS winner, 0 AS winner_seat, points AS major, -ticks AS minor, 0 AS task_ms,"
        " " FIRST_STREAK_DAY " AS streak_day FROM main.scores",
        "CREATE TEMP VIEW scores AS SELECT *, 0 AS task_ms FROM main.scores"};
    db->fault = FAULT_NONE;
    database_run(db, "PRAGMA temp_store = MEMORY", NO_VALUES);
    database_run(db, views[db->version - 1], NO_VALUES);
    return !db->fault;
}

#define COLUMNS                                                                                    \
    "name, table_key, level_name, played_at, level_hash, mode, daily, by_program, ranked, status," \
    "cause, points, length, ticks, duration_ms, ms_to_25, ms_to_50, ms_to_100, send_to,"           \
    "uid, steered, streak_day, winner, winner_seat, task_ms"

// The file may have been edited, and these numbers index tables.
static int below(int count, int64_t value) {
    return value >= 0 && value < count ? (int)value : 0;
}

static void read_score(sqlite3_stmt *row, Score *score) {
    int at = 0;
    *score = (Score){.id = sqlite3_column_int64(row, at++)};
    column_text(row, at++, score->name, sizeof score->name);
    column_text(row, at++, score->table, sizeof score->table);
    column_text(row, at++, score->level_name, sizeof score->level_name);
    score->played_at = sqlite3_column_int64(row, at++);
    score->level_hash = (uint64_t)sqlite3_column_int64(row, at++);
    score->mode = (ModeId)below(MODE_COUNT, sqlite3_column_int64(row, at++));
    score->daily = (Date)sqlite3_column_int64(row, at++);
    score->by_program = sqlite3_column_int(row, at++);
    score->ranked = sqlite3_column_int(row, at++);
    score->status = (Status)below(STATUS_COUNT, sqlite3_column_int64(row, at++));
    score->cause = (Cause)below(CAUSE_COUNT, sqlite3_column_int64(row, at++));
    score->points = sqlite3_column_int(row, at++);
    score->length = sqlite3_column_int(row, at++);
    score->ticks = (uint32_t)sqlite3_column_int64(row, at++);
    score->duration_ms = sqlite3_column_int64(row, at++);
    for (int split = 0; split < SPLIT_COUNT; split++)
        score->split_ms[split] = sqlite3_column_int64(row, at++);
    score->send_to = (uint32_t)sqlite3_column_int64(row, at++);
    score->uid = sqlite3_column_int64(row, at++);
    score->steered = (Steered)below(STEERED_COUNT, sqlite3_column_int64(row, at++));
    score->streak_day = (Date)sqlite3_column_int64(row, at++);
    score->winner = below(WINNER_FIRST_SNAKE + MAX_SNAKES, sqlite3_column_int64(row, at++));
    score->winner_seat = (Seat)below(SEAT_COUNT, sqlite3_column_int64(row, at++));
    score->task_ms = sqlite3_column_int64(row, at);
}

// ?1 is the query's table and ?2 its value.
#define FIND(rest) "SELECT id, " COLUMNS " FROM " rest " LIMIT ?3 OFFSET ?4"
#define BEST_FIRST "ORDER BY major DESC, minor DESC, id"

// clang-format off
static const char *const queries[FIND_KIND_COUNT] = {
    [FIND_RECENT] = FIND("scores ORDER BY id DESC"),
    [FIND_BEST] = FIND("scores WHERE ranked AND table_key = ?1 " BEST_FIRST),
    [FIND_LATEST] = FIND("scores WHERE ranked AND table_key = ?1"
                         " AND id < coalesce(nullif(?2, 0), 1 << 62) ORDER BY id DESC"),
    [FIND_TABLES] = FIND("(SELECT table_key AS key, max(id) AS latest FROM scores WHERE ranked"
                         "  GROUP BY table_key) JOIN scores ON id ="
                         " (SELECT id FROM scores WHERE ranked AND table_key = key " BEST_FIRST
                         "  LIMIT 1) ORDER BY latest DESC"),
    [FIND_WON_LEVELS] = FIND("(SELECT DISTINCT level_hash AS key FROM scores WHERE " WON_LEVEL ")"
                             " JOIN scores ON id = (SELECT id FROM scores WHERE " WON_LEVEL
                             "  AND level_hash = key ORDER BY task_ms = 0, task_ms, id LIMIT 1)"),
    [FIND_STREAK_DAYS] = FIND("scores WHERE streak_day > 0 GROUP BY streak_day"
                              " ORDER BY streak_day DESC"),
    [FIND_WAITING] = FIND("scores WHERE send_to > 0 AND send_to = ?2 ORDER BY id"),
    [FIND_UID] = FIND("scores WHERE uid = ?2"),
};
// clang-format on

Score *games_find(Database *db, const ScoreQuery *query, int *count) {
    Score *scores = NULL;
    size_t length = 0, capacity = 0;
    database_begin(db, TO_READ);
    sqlite3_stmt *rows = database_query(db, queries[query->kind],
                                        VALUES(TEXT(query->table), NUMBER(query->value),
                                               NUMBER(query->limit), NUMBER(query->offset)));
    while (database_row(db, rows)) {
        scores = reserve(scores, &capacity, length + 1, sizeof *scores);
        read_score(rows, &scores[length++]);
    }
    *count = database_end(db) ? (int)length : 0;
    return scores;
}

void games_add(Database *db, const Score *score, const char *replay) {
    Merit merit = score_merit(score);
    database_begin(db, TO_WRITE);
    database_run(db,
                 "INSERT OR IGNORE INTO scores (id, major, minor, " COLUMNS ")"
                 " VALUES (nullif(?, 0),?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                 VALUES(NUMBER(score->id), NUMBER(merit.major), NUMBER(merit.minor),
                        TEXT(score->name), TEXT(score->table), TEXT(score->level_name),
                        NUMBER(score->played_at), NUMBER(score->level_hash), NUMBER(score->mode),
                        NUMBER(score->daily), NUMBER(score->by_program), NUMBER(score->ranked),
                        NUMBER(score->status), NUMBER(score->cause), NUMBER(score->points),
                        NUMBER(score->length), NUMBER(score->ticks), NUMBER(score->duration_ms),
                        NUMBER(score->split_ms[0]), NUMBER(score->split_ms[1]),
                        NUMBER(score->split_ms[2]), NUMBER(score->send_to), NUMBER(score->uid),
                        NUMBER(score->steered), NUMBER(score->streak_day), NUMBER(score->winner),
                        NUMBER(score->winner_seat), NUMBER(score->task_ms)));
    if (sqlite3_changes(db->handle) > 0)
        database_run(db, "INSERT OR REPLACE INTO replays VALUES (last_insert_rowid(), ?)",
                     VALUES(TEXT(replay)));
    database_end(db);
}

bool games_mark(Database *db, int64_t uid, uint32_t send_to, const char *name) {
    database_begin(db, TO_WRITE);
    database_run(
        db, "UPDATE scores SET send_to = ?, name = coalesce(nullif(?, ''), name) WHERE uid = ?",
        VALUES(NUMBER(send_to), TEXT(name ? name : ""), NUMBER(uid)));
    bool found = sqlite3_changes(db->handle) > 0;
    return database_end(db) && found;
}

void games_name(Database *db, const char *name) {
    database_begin(db, TO_WRITE);
    database_run(db, "UPDATE scores SET name = ? WHERE name = '' AND steered != ?",
                 VALUES(TEXT(name), NUMBER(STEERED_BY_OTHER)));
    database_end(db);
}

void games_remove(Database *db, int64_t uid) {
    database_begin(db, TO_WRITE);
    database_run(db, "DELETE FROM replays WHERE id IN (SELECT id FROM scores WHERE uid = ?)",
                 VALUES(NUMBER(uid)));
    database_run(db, "DELETE FROM scores WHERE uid = ?", VALUES(NUMBER(uid)));
    database_end(db);
}

char *games_replay(Database *db, int64_t uid) {
    database_begin(db, TO_READ);
    char *text = database_text(db, "SELECT text FROM scores JOIN replays USING (id) WHERE uid = ?",
                               VALUES(NUMBER(uid)));
    database_end(db);
    return text;
}
