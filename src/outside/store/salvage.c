// A scan of a table stops at its first bad page, so each id is looked up by itself.
#include "store/salvage.h"

#include "store/games.h"

#include <stdlib.h>
#include <string.h>

// The highest id may be unreadable too, so the search ends after this many in a row give nothing.
enum { LONGEST_GAP = 20000, FIRST_VERSION_COLUMNS = 20 };

// A game whose row is lost, and must be worked out from its replay.
typedef struct {
    int64_t id, played_at;
} Orphan;

typedef struct {
    sqlite3_stmt *score, *replay; // look an id up in the damaged file; either may be NULL
    Database fresh;
    Orphan *orphans;
    size_t orphan_count, orphan_capacity;
    Salvage *tally;
} Rescue;

static int look_up(sqlite3_stmt *query, int64_t id) {
    if (!query)
        return SQLITE_CORRUPT;
    sqlite3_reset(query);
    sqlite3_bind_int64(query, 1, id);
    return sqlite3_step(query);
}

// It lasts until the next call.
static const char *replay_of(Rescue *rescue, int64_t id) {
    return look_up(rescue->replay, id) == SQLITE_ROW
               ? (const char *)sqlite3_column_text(rescue->replay, 0)
               : NULL;
}

static bool copy_row(sqlite3_stmt *from, sqlite3_stmt *insert) {
    sqlite3_reset(insert);
    for (int i = 0; i < sqlite3_column_count(from); i++)
        sqlite3_bind_value(insert, i + 1, sqlite3_column_value(from, i));
    return sqlite3_step(insert) == SQLITE_DONE;
}

static sqlite3_stmt *prepare_insert(const Rescue *rescue) {
    Text sql = {0};
    text_add(&sql, "INSERT INTO scores VALUES (?");
    for (int i = 1; i < sqlite3_column_count(rescue->score); i++)
        text_add(&sql, ",?");
    text_add(&sql, ")");
    sqlite3_stmt *insert = NULL;
    sqlite3_prepare_v2(rescue->fresh.handle, sql.chars, -1, &insert, NULL);
    free(sql.chars);
    return insert;
}

static void copy_rows(Rescue *rescue) {
    Database *fresh = &rescue->fresh;
    sqlite3_stmt *insert = prepare_insert(rescue);
    int64_t last_found = 0, played_at = 0, unreadable = 0;
    database_begin(fresh, TO_WRITE);
    for (int64_t id = 1; id - last_found <= LONGEST_GAP && !fresh->fault; id++) {
        int code = look_up(rescue->score, id);
        bool has_row = code == SQLITE_ROW && copy_row(rescue->score, insert);
        const char *replay = replay_of(rescue, id);
        if (!has_row && !replay) {
            unreadable += code != SQLITE_DONE;
            continue;
        }
        last_found = id;
        rescue->tally->lost = (int)unreadable;
        if (has_row) {
            played_at = sqlite3_column_int64(rescue->score, 1);
            rescue->tally->games++;
            rescue->tally->without_replay += !replay;
        }
        if (has_row && replay)
            database_run(fresh, "INSERT INTO replays VALUES (?, ?)",
                         VALUES(NUMBER(id), TEXT(replay)));
        if (!has_row) {
            rescue->orphans = reserve(rescue->orphans, &rescue->orphan_capacity,
                                      rescue->orphan_count + 1, sizeof(Orphan));
            rescue->orphans[rescue->orphan_count++] = (Orphan){id, played_at};
        }
    }
    sqlite3_finalize(insert);
    database_end(fresh);
}

// Such a game has no name, and takes the date of the one before it.
static void rebuild_rows(Rescue *rescue) {
    // Nothing relies on this file until it is complete, so it is synced once, at the end.
    database_run(&rescue->fresh, "PRAGMA synchronous = OFF", NO_VALUES);
    for (size_t i = 0; i < rescue->orphan_count && !rescue->fresh.fault; i++) {
        const char *text = replay_of(rescue, rescue->orphans[i].id);
        Replay replay;
        if (!text || replay_read(&replay, text, strlen(text), &(Error){0}) != REPLAY_SOUND) {
            rescue->tally->lost++;
            continue;
        }
        Score score = score_of(&replay);
        score.id = score.uid = rescue->orphans[i].id;
        score.played_at = rescue->orphans[i].played_at;
        games_add(&rescue->fresh, &score, text);
        rescue->tally->games++;
        replay_release(&replay);
    }
    database_run(&rescue->fresh, "PRAGMA synchronous = EXTRA", NO_VALUES);
    database_run(&rescue->fresh, "VACUUM", NO_VALUES);
}

bool salvage_games(const char *damaged_path, const char *new_path, Salvage *salvage, Error *error) {
    *salvage = (Salvage){0};
    Rescue rescue = {.tally = salvage};
    sqlite3 *damaged = NULL;
    sqlite3_open_v2(damaged_path, &damaged, SQLITE_OPEN_READONLY, NULL);
    // Without this, SQLite refuses all of a file that is shorter than its header says.
    sqlite3_exec(damaged, "PRAGMA writable_schema = ON", NULL, NULL, NULL);
    sqlite3_prepare_v2(damaged, "SELECT * FROM scores WHERE id = ?", -1, &rescue.score, NULL);
    sqlite3_prepare_v2(damaged, "SELECT text FROM replays WHERE id = ?", -1, &rescue.replay, NULL);

    // The rows go into the schema that they came from, and are then migrated as usual.
    Schema old = games_schema;
    old.version = sqlite3_column_count(rescue.score) == FIRST_VERSION_COLUMNS ? 1 : old.version;
    if (database_open(&rescue.fresh, new_path, &old, 0) && (rescue.score || rescue.replay))
        copy_rows(&rescue);
    if (!rescue.fresh.fault) {
        database_close(&rescue.fresh);
        if (database_open(&rescue.fresh, new_path, &games_schema, 0))
            rebuild_rows(&rescue);
    }
    *error = rescue.fresh.error;
    database_close(&rescue.fresh);
    sqlite3_finalize(rescue.score);
    sqlite3_finalize(rescue.replay);
    sqlite3_close(damaged);
    free(rescue.orphans);
    return !rescue.fresh.fault;
}
