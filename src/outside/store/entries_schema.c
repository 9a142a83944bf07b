#include "store/entries.h"

// The games of a row's person in its table, from the best.
#define GAMES_OF(row)                                                                              \
    "SELECT board, standing, id FROM details WHERE person = " row ".person"                        \
    " AND board = " row ".board ORDER BY standing, id"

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

    // A person is a name, for as long as it has entries; `holder` is empty if it is open.
    // `details` are what only running a replay can tell, so the server fills in those of older
    // entries. `bests` ranks each person's best, and is tallied under the negative of its board.
    "ALTER TABLE boards ADD level_name TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE boards ADD latest INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX by_latest ON boards (latest);"
    "CREATE TABLE people ("
    "  id INTEGER PRIMARY KEY, name_key TEXT NOT NULL UNIQUE,"
    "  name TEXT NOT NULL, holder TEXT NOT NULL);"
    "CREATE TABLE details ("
    "  id INTEGER PRIMARY KEY REFERENCES entries, person INTEGER NOT NULL REFERENCES people,"
    "  board INTEGER NOT NULL, standing INTEGER NOT NULL, duration_ms INTEGER NOT NULL,"
    "  opening INTEGER NOT NULL, sender TEXT NOT NULL);"
    "CREATE INDEX by_person ON details (person, board, standing);"
    "CREATE INDEX by_opening ON details (opening) WHERE opening != 0;"
    "CREATE TABLE bests ("
    "  board INTEGER, standing INTEGER, id INTEGER,"
    "  PRIMARY KEY (board, standing, id)) WITHOUT ROWID;"
    "CREATE TRIGGER details_in AFTER INSERT ON details BEGIN"
    "  DELETE FROM bests WHERE (board, standing, id) = (" GAMES_OF(
        "new") " LIMIT 1 OFFSET 1);"
               "  INSERT OR IGNORE INTO bests " GAMES_OF(
                   "new") " LIMIT 1;"
                          "  UPDATE boards SET latest = new.id WHERE id = new.board; END;"
                          "CREATE TRIGGER details_out BEFORE DELETE ON entries BEGIN"
                          "  DELETE FROM details WHERE id = old.id; END;"
                          "CREATE TRIGGER next_best AFTER DELETE ON details BEGIN"
                          "  DELETE FROM bests WHERE (board, standing, id) = (old.board, "
                          "old.standing, old.id);"
                          "  INSERT OR IGNORE INTO bests " GAMES_OF(
                              "old") " LIMIT 1;"
                                     "  DELETE FROM people WHERE id = old.person"
                                     "  AND NOT EXISTS (SELECT 1 FROM details WHERE person = "
                                     "old.person); END;"
                                     "CREATE TRIGGER count_best_in AFTER INSERT ON bests BEGIN"
                                     "  INSERT INTO tallies"
                                     "  VALUES (-new.board, 32, new.standing >> 32, 1), "
                                     "(-new.board, 0, new.standing, 1)"
                                     "  ON CONFLICT (board, shift, bucket) DO UPDATE SET count = "
                                     "count + 1; END;"
                                     "CREATE TRIGGER count_best_out AFTER DELETE ON bests BEGIN"
                                     "  UPDATE tallies SET count = count - 1"
                                     "  WHERE board = -old.board AND shift IN (0, 32) AND bucket = "
                                     "old.standing >> shift; END;",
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
