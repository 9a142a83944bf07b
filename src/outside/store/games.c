#include "store/games.h"

#include <stdlib.h>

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
};

// A rollback journal leaves one file, which can be read in a read-only folder or
// over a network. With it, only EXTRA makes a commit outlast a power cut.
const Schema games_schema = {
    .application_id = 0x536e6b73, // "Snks"
    .settings = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cache_size = 16",
    .migrations = migrations,
    .version = COUNT_OF(migrations),
};

#define COLUMNS                                                                                    \
    "name, table_key, level_name, played_at, level_hash, mode, daily, by_program, ranked, status," \
    "cause, points, length, ticks, duration_ms, ms_to_25, ms_to_50, ms_to_100, send_to"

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
    score->send_to = (uint32_t)sqlite3_column_int64(row, at);
}

Score *games_list(Database *db, int *count) {
    Score *scores = NULL;
    size_t length = 0, capacity = 0;
    database_begin(db, TO_READ);
    sqlite3_stmt *query =
        database_query(db, "SELECT id, " COLUMNS " FROM scores ORDER BY id", NO_VALUES);
    while (database_row(db, query)) {
        scores = reserve(scores, &capacity, length + 1, sizeof *scores);
        read_score(query, &scores[length++]);
    }
    *count = database_end(db) ? (int)length : 0;
    return scores;
}

int64_t games_add(Database *db, const Score *score, const char *replay) {
    database_begin(db, TO_WRITE);
    database_run(db,
                 "INSERT INTO scores (" COLUMNS ") VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                 VALUES(TEXT(score->name), TEXT(score->table), TEXT(score->level_name),
                        NUMBER(score->played_at), NUMBER(score->level_hash), NUMBER(score->mode),
                        NUMBER(score->daily), NUMBER(score->by_program), NUMBER(score->ranked),
                        NUMBER(score->status), NUMBER(score->cause), NUMBER(score->points),
                        NUMBER(score->length), NUMBER(score->ticks), NUMBER(score->duration_ms),
                        NUMBER(score->split_ms[0]), NUMBER(score->split_ms[1]),
                        NUMBER(score->split_ms[2]), NUMBER(score->send_to)));
    int64_t id = sqlite3_last_insert_rowid(db->handle);
    database_run(db, "INSERT OR REPLACE INTO replays VALUES (?, ?)",
                 VALUES(NUMBER(id), TEXT(replay)));
    return database_end(db) ? id : 0;
}

void games_update(Database *db, const Score *score) {
    database_begin(db, TO_WRITE);
    // The id alone could be another game's, if the file has been replaced since.
    database_run(db, "UPDATE scores SET name = ?, send_to = ? WHERE id = ? AND played_at = ?",
                 VALUES(TEXT(score->name), NUMBER(score->send_to), NUMBER(score->id),
                        NUMBER(score->played_at)));
    database_end(db);
}

char *games_replay(Database *db, int64_t id) {
    database_begin(db, TO_READ);
    char *text = database_text(db, "SELECT text FROM replays WHERE id = ?", VALUES(NUMBER(id)));
    database_end(db);
    return text;
}
