#include "store/entries.h"

// An entry's `standing` orders its table, lowest first: the high half falls as
// points rise, and the low half is the ticks. SQLite counts rows one by one, so
// `tallies` keeps counts by `standing >> shift`: for each score (32), and for
// each time within a score (0). A rank is then two short sums.
// A win in a timed table has 0 in the high half and its time in the low, so its
// points and ticks are in `finishes`.
static const char *const migrations[] = {
    "CREATE TABLE boards (id INTEGER PRIMARY KEY, table_key TEXT NOT NULL UNIQUE);"
    "CREATE TABLE levels ("
    "  hash INTEGER PRIMARY KEY,"
    "  width INTEGER NOT NULL, height INTEGER NOT NULL, wrap INTEGER NOT NULL);"
    "CREATE TABLE entries ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT," // a link to a removed entry must stay dead
    "  board INTEGER NOT NULL REFERENCES boards, standing INTEGER NOT NULL,"
    "  fingerprint INTEGER NOT NULL UNIQUE, name TEXT NOT NULL,"
    "  added_at INTEGER NOT NULL DEFAULT (strftime('%s', 'now')), replay TEXT NOT NULL);"
    "CREATE INDEX ranking ON entries (board, standing, id, name);"
    "CREATE TABLE tallies ("
    "  board INTEGER, shift INTEGER, bucket INTEGER, count INTEGER NOT NULL,"
    "  PRIMARY KEY (board, shift, bucket)) WITHOUT ROWID;"
    "CREATE TRIGGER count_in AFTER INSERT ON entries BEGIN"
    "  INSERT INTO tallies"
    "  VALUES (new.board, 32, new.standing >> 32, 1), (new.board, 0, new.standing, 1)"
    "  ON CONFLICT (board, shift, bucket) DO UPDATE SET count = count + 1; END;"
    "CREATE TRIGGER count_out AFTER DELETE ON entries BEGIN"
    "  UPDATE tallies SET count = count - 1"
    "  WHERE board = old.board AND shift IN (0, 32) AND bucket = old.standing >> shift; END;",

    "CREATE TABLE finishes ("
    "  id INTEGER PRIMARY KEY REFERENCES entries,"
    "  points INTEGER NOT NULL, ticks INTEGER NOT NULL, time_ms INTEGER NOT NULL);"
    "CREATE TRIGGER finish_out BEFORE DELETE ON entries BEGIN"
    "  DELETE FROM finishes WHERE id = old.id; END;",
};

// With a write-ahead log, readers and a backup never wait for the writer. Submissions
// do wait for a checkpoint, so those are kept small.
const Schema entries_schema = {
    .application_id = 0x536e6b6c, // "Snkl"
    .settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                "PRAGMA journal_size_limit = 16777216; PRAGMA cache_size = -8192;"
                "PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 200",
    .migrations = migrations,
    .version = COUNT_OF(migrations),
};

// Times of over 49 days count as equal.
static int64_t standing_of(const Submission *game) {
    if (game->time_ms)
        return MIN(game->time_ms, UINT32_MAX);
    return (int64_t)(INT32_MAX - game->points) << 32 | game->ticks;
}

#define ENTRY_COLUMNS "id, standing, name, points, ticks, time_ms"
#define ENTRY_TABLES "entries e LEFT JOIN finishes USING (id)"

// From a row that begins with ENTRY_COLUMNS.
static void read_entry(sqlite3_stmt *row, Entry *entry) {
    int64_t standing = sqlite3_column_int64(row, 1);
    entry->id = sqlite3_column_int64(row, 0);
    entry->time_ms = sqlite3_column_int64(row, 5);
    entry->points =
        entry->time_ms ? sqlite3_column_int(row, 3) : (int)(INT32_MAX - (standing >> 32));
    entry->ticks = (uint32_t)(entry->time_ms ? sqlite3_column_int64(row, 4) : standing);
    column_text(row, 2, entry->name, sizeof entry->name);
}

static int64_t find_board(Database *db, const char *table) {
    return database_run(db, "SELECT id FROM boards WHERE table_key = ?", VALUES(TEXT(table)));
}

static bool find_game(Database *db, uint64_t fingerprint, Entry *entry) {
    sqlite3_stmt *query = database_query(
        db,
        "SELECT " ENTRY_COLUMNS ","
        "  (SELECT total(count) FROM tallies t"
        "   WHERE t.board = e.board AND shift = 32 AND bucket < e.standing >> 32)"
        "  + (SELECT total(count) FROM tallies t WHERE t.board = e.board AND shift = 0"
        "     AND bucket BETWEEN e.standing >> 32 << 32 AND e.standing)"
        "  - (SELECT count(*) FROM entries tie"
        "     WHERE tie.board = e.board AND tie.standing = e.standing AND tie.id > e.id)"
        "FROM " ENTRY_TABLES " WHERE fingerprint = ?",
        VALUES(NUMBER(fingerprint)));
    bool found = false;
    for (; database_row(db, query); found = true) {
        read_entry(query, entry);
        entry->rank = sqlite3_column_int64(query, 6);
    }
    return found;
}

bool entries_add(Database *db, const Submission *game, Entry *entry) {
    if (find_game(db, game->fingerprint, entry))
        return false;
    const LevelShape *level = &game->level;
    if (level->width)
        database_run(db, "INSERT OR IGNORE INTO levels VALUES (?, ?, ?, ?)",
                     VALUES(NUMBER(level->hash), NUMBER(level->width), NUMBER(level->height),
                            NUMBER(level->wrap)));
    database_run(db, "INSERT OR IGNORE INTO boards (table_key) VALUES (?)",
                 VALUES(TEXT(game->table)));
    int64_t board = find_board(db, game->table);
    database_run(db,
                 "INSERT INTO entries (board, standing, fingerprint, name, replay)"
                 "VALUES (?, ?, ?, ?, ?)",
                 VALUES(NUMBER(board), NUMBER(standing_of(game)), NUMBER(game->fingerprint),
                        TEXT(game->name), TEXT(game->replay)));
    if (game->time_ms)
        database_run(db,
                     "INSERT INTO finishes SELECT id, ?, ?, ? FROM entries WHERE fingerprint = ?",
                     VALUES(NUMBER(game->points), NUMBER(game->ticks), NUMBER(game->time_ms),
                            NUMBER(game->fingerprint)));
    return find_game(db, game->fingerprint, entry);
}

// Takes whole buckets from `skip` while it covers them. `passed` is the last standing left behind.
static void skip_buckets(Database *db, int64_t board, int shift, int64_t *passed, int64_t *skip) {
    sqlite3_stmt *query =
        database_query(db,
                       "SELECT bucket, count FROM tallies"
                       " WHERE board = ? AND shift = ? AND bucket > ? ORDER BY bucket",
                       VALUES(NUMBER(board), NUMBER(shift), NUMBER(*passed)));
    while (database_row(db, query)) {
        int64_t count = sqlite3_column_int64(query, 1);
        if (count > *skip)
            return;
        *skip -= count;
        *passed = sqlite3_column_int64(query, 0) << shift | ((INT64_C(1) << shift) - 1);
    }
}

int entries_page(Database *db, const char *table, int64_t offset, int limit, Entry *entries) {
    int64_t board = find_board(db, table), passed = -1, skip = offset;
    if (offset > 0) {
        skip_buckets(db, board, 32, &passed, &skip);
        skip_buckets(db, board, 0, &passed, &skip);
    }
    sqlite3_stmt *query = database_query(
        db,
        "SELECT " ENTRY_COLUMNS " FROM " ENTRY_TABLES " WHERE board = ? AND standing > ?"
        " ORDER BY standing, id LIMIT ? OFFSET ?",
        VALUES(NUMBER(board), NUMBER(passed), NUMBER(limit), NUMBER(skip)));
    int count = 0;
    for (; database_row(db, query); count++) {
        read_entry(query, &entries[count]);
        entries[count].rank = offset + count + 1;
    }
    return count;
}

char *entries_replay(Database *db, int64_t id) {
    return database_text(db, "SELECT replay FROM entries WHERE id = ?", VALUES(NUMBER(id)));
}

void entries_find_level(Database *db, LevelShape *level) {
    sqlite3_stmt *query = database_query(
        db, "SELECT width, height, wrap FROM levels WHERE hash = ?", VALUES(NUMBER(level->hash)));
    while (database_row(db, query)) {
        level->width = sqlite3_column_int(query, 0);
        level->height = sqlite3_column_int(query, 1);
        level->wrap = sqlite3_column_int(query, 2);
    }
}

bool entries_remove(Database *db, int64_t id) {
    database_run(db, "DELETE FROM entries WHERE id = ?", VALUES(NUMBER(id)));
    return !db->fault && sqlite3_changes(db->handle) > 0;
}
