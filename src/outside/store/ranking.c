// entries_schema.c explains the standings and their tallies.
#include "store/ranking.h"

// `e` is the list that is ranked: `entries` or `bests`.
#define COLUMNS(duration) "e.id, e.standing, name, points, ticks, time_ms, " duration
#define FINISHES " LEFT JOIN finishes USING (id)"
#define IN_FULL " JOIN details USING (id)" FINISHES
#define PAGE " WHERE e.board = ? AND e.standing > ? ORDER BY e.standing, e.id LIMIT ? OFFSET ?"
#define RANK(list, tally)                                                                          \
    "(SELECT total(count) FROM tallies t"                                                          \
    " WHERE t.board = " tally " AND shift = 32 AND bucket < e.standing >> 32)"                     \
    "+ (SELECT total(count) FROM tallies t WHERE t.board = " tally " AND shift = 0"                \
    "   AND bucket BETWEEN e.standing >> 32 << 32 AND e.standing)"                                 \
    "- (SELECT count(*) FROM " list " tie"                                                         \
    "   WHERE tie.board = e.board AND tie.standing = e.standing AND tie.id > e.id)"

// From a row that begins with COLUMNS.
static void read_entry(sqlite3_stmt *row, Entry *entry) {
    int64_t standing = sqlite3_column_int64(row, 1);
    entry->id = sqlite3_column_int64(row, 0);
    entry->time_ms = sqlite3_column_int64(row, 5);
    entry->duration_ms = sqlite3_column_int64(row, 6);
    entry->points =
        entry->time_ms ? sqlite3_column_int(row, 3) : (int)(INT32_MAX - (standing >> 32));
    entry->ticks = (uint32_t)(entry->time_ms ? sqlite3_column_int64(row, 4) : standing);
    column_text(row, 2, entry->name, sizeof entry->name);
}

static int64_t find_board(Database *db, const char *table) {
    return database_run(db, "SELECT id FROM boards WHERE table_key = ?", VALUES(TEXT(table)));
}

static bool rank_entry(Database *db, int64_t id, Among among, Entry *entry) {
    // clang-format off
    static const char *const queries[] = {
        [AMONG_ALL] = "SELECT " COLUMNS("duration_ms") ", " RANK("entries", "e.board")
                      " FROM entries e" IN_FULL " WHERE id = ?",
        [AMONG_BESTS] = "SELECT " COLUMNS("duration_ms") ", " RANK("bests", "-e.board")
                        " FROM entries e" IN_FULL " WHERE id = ?",
    };
    // clang-format on
    sqlite3_stmt *query = database_query(db, queries[among], VALUES(NUMBER(id)));
    bool found = false;
    for (; database_row(db, query); found = true) {
        read_entry(query, entry);
        entry->rank = sqlite3_column_int64(query, 7);
    }
    return found;
}

bool ranking_entry(Database *db, int64_t id, Entry *entry) {
    return rank_entry(db, id, AMONG_ALL, entry);
}

bool ranking_best_of(Database *db, const char *table, const char *name_key, Among among,
                     Entry *entry) {
    int64_t id = database_run(db,
                              "SELECT id FROM details WHERE board = ? AND person ="
                              " (SELECT id FROM people WHERE name_key = ?)"
                              " ORDER BY standing, id LIMIT 1",
                              VALUES(NUMBER(find_board(db, table)), TEXT(name_key)));
    return rank_entry(db, id, among, entry);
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

int ranking_page(Database *db, const char *table, Among among, int64_t offset, int limit,
                 Entry *entries) {
    // clang-format off
    static const char *const queries[] = {
        [AMONG_ALL] = "SELECT " COLUMNS("0") " FROM entries e" FINISHES PAGE,
        [AMONG_BESTS] = "SELECT " COLUMNS("duration_ms")
                        " FROM bests e CROSS JOIN entries USING (id)" IN_FULL PAGE,
    };
    // clang-format on
    int64_t board = find_board(db, table), passed = -1, skip = offset;
    for (int shift = 32; offset > 0 && shift >= 0; shift -= 32)
        skip_buckets(db, among == AMONG_BESTS ? -board : board, shift, &passed, &skip);
    sqlite3_stmt *query = database_query(
        db, queries[among], VALUES(NUMBER(board), NUMBER(passed), NUMBER(limit), NUMBER(skip)));
    int count = 0;
    for (; database_row(db, query); count++) {
        read_entry(query, &entries[count]);
        entries[count].rank = offset + count + 1;
    }
    return count;
}

int ranking_tables(Database *db, int64_t offset, int limit, TableSummary *tables) {
    sqlite3_stmt *query = database_query(
        db,
        "SELECT table_key, level_name,"
        "  (SELECT total(count) FROM tallies WHERE board = -b.id AND shift = 32) FROM boards b"
        " WHERE EXISTS (SELECT 1 FROM bests WHERE board = b.id)"
        " ORDER BY latest DESC LIMIT ? OFFSET ?",
        VALUES(NUMBER(limit), NUMBER(offset)));
    int count = 0;
    for (; database_row(db, query); count++) {
        column_text(query, 0, tables[count].table, TABLE_KEY_SIZE);
        column_text(query, 1, tables[count].level_name, LEVEL_TEXT_SIZE);
        tables[count].names = sqlite3_column_int64(query, 2);
    }
    return count;
}

char *ranking_replay(Database *db, int64_t id) {
    return database_text(db, "SELECT replay FROM entries WHERE id = ?", VALUES(NUMBER(id)));
}

void ranking_find_level(Database *db, LevelShape *level) {
    sqlite3_stmt *query = database_query(
        db, "SELECT width, height, wrap FROM levels WHERE hash = ?", VALUES(NUMBER(level->hash)));
    while (database_row(db, query)) {
        level->width = sqlite3_column_int(query, 0);
        level->height = sqlite3_column_int(query, 1);
        level->wrap = sqlite3_column_int(query, 2);
    }
}
