#include "store/entries.h"

#include "engine/hash.h"

#include <string.h>

typedef struct {
    int64_t id; // 0 if the name has no entries
    char name[NAME_SIZE], holder[SENDER_SIZE];
} Person;

// Times of over 49 days count as equal.
static int64_t standing_of(const Submission *game) {
    if (game->time_ms)
        return MIN(game->time_ms, UINT32_MAX);
    return (int64_t)(INT32_MAX - game->points) << 32 | game->ticks;
}

static Person find_person(Database *db, const char *name_key) {
    Person person = {0};
    sqlite3_stmt *query = database_query(
        db, "SELECT id, name, holder FROM people WHERE name_key = ?", VALUES(TEXT(name_key)));
    while (database_row(db, query)) {
        person.id = sqlite3_column_int64(query, 0);
        column_text(query, 1, person.name, sizeof person.name);
        column_text(query, 2, person.holder, sizeof person.holder);
    }
    return person;
}

static void add_details(Database *db, int64_t id, int64_t person, const Submission *game) {
    const Sender *sender = &game->sender;
    if (!person) {
        database_run(db, "INSERT INTO people (name_key, name, holder) VALUES (?, ?, ?)",
                     VALUES(TEXT(sender->key), TEXT(sender->name), TEXT(sender->proof)));
        person = sqlite3_last_insert_rowid(db->handle);
    }
    database_run(db,
                 "INSERT INTO details SELECT id, ?, board, standing, ?, ?, ? FROM entries"
                 " WHERE id = ?",
                 VALUES(NUMBER(person), NUMBER(game->duration_ms), NUMBER(game->opening),
                        TEXT(sender->proof), NUMBER(id)));
    if (game->level_name[0])
        database_run(db, "UPDATE boards SET level_name = ? WHERE table_key = ? AND level_name = ''",
                     VALUES(TEXT(game->level_name), TEXT(game->table)));
}

static int64_t insert(Database *db, const Submission *game, uint64_t fingerprint) {
    const LevelShape *level = &game->level;
    if (level->width)
        database_run(db, "INSERT OR IGNORE INTO levels VALUES (?, ?, ?, ?)",
                     VALUES(NUMBER(level->hash), NUMBER(level->width), NUMBER(level->height),
                            NUMBER(level->wrap)));
    database_run(db, "INSERT OR IGNORE INTO boards (table_key) VALUES (?)",
                 VALUES(TEXT(game->table)));
    database_run(db,
                 "INSERT INTO entries (board, standing, fingerprint, name, replay)"
                 "SELECT id, ?, ?, ?, ? FROM boards WHERE table_key = ?",
                 VALUES(NUMBER(standing_of(game)), NUMBER(fingerprint), TEXT(game->sender.name),
                        TEXT(game->replay), TEXT(game->table)));
    int64_t id = sqlite3_last_insert_rowid(db->handle);
    if (game->time_ms)
        database_run(
            db, "INSERT INTO finishes VALUES (?, ?, ?, ?)",
            VALUES(NUMBER(id), NUMBER(game->points), NUMBER(game->ticks), NUMBER(game->time_ms)));
    return id;
}

// The id of the entry with this fingerprint, or 0.
static int64_t find_game(Database *db, uint64_t fingerprint) {
    return database_run(db, "SELECT id FROM entries WHERE fingerprint = ?",
                        VALUES(NUMBER(fingerprint)));
}

static int64_t person_of(Database *db, int64_t id) {
    return database_run(db, "SELECT person FROM details WHERE id = ?", VALUES(NUMBER(id)));
}

// The first release listed any spelling, and each of those stays good.
static bool is_spelt_as_listed(Database *db, const Person *person, const char *name) {
    return strcmp(person->name, name) == 0 ||
           database_run(db,
                        "SELECT 1 FROM details JOIN entries USING (id)"
                        " WHERE person = ? AND name = ? LIMIT 1",
                        VALUES(NUMBER(person->id), TEXT(name)));
}

static Admission judge(Database *db, const Submission *game, const Person *person) {
    if (person->holder[0] && strcmp(person->holder, game->sender.proof) != 0)
        return ENTRY_NAME_HELD;
    if (person->id && !is_spelt_as_listed(db, person, game->sender.name))
        return ENTRY_NAME_ALIKE;
    int64_t first = database_run(
        db, "SELECT person FROM details WHERE opening != 0 AND opening = ? ORDER BY id LIMIT 1",
        VALUES(NUMBER(game->opening)));
    return first && first != person->id ? ENTRY_COPIED : ENTRY_ADDED;
}

Admission entries_add(Database *db, const Submission *game, Entry *entry) {
    Person person = find_person(db, game->sender.key);
    // A game that matches another name's by chance is listed under a fingerprint of its own.
    uint64_t of_match = game->fingerprint ^ hash_text(game->sender.key);
    int64_t id = game->may_match ? find_game(db, of_match) : 0;
    id = id ? id : find_game(db, game->fingerprint);
    if (id && person_of(db, id) == person.id) {
        ranking_entry(db, id, entry);
        return ENTRY_KNOWN;
    }
    Admission admission = id && !game->may_match ? ENTRY_OF_ANOTHER : judge(db, game, &person);
    memcpy(entry->name, person.name, NAME_SIZE);
    if (admission == ENTRY_ADDED) {
        id = insert(db, game, id ? of_match : game->fingerprint);
        add_details(db, id, person.id, game);
        ranking_entry(db, id, entry);
    }
    return admission;
}

Removal entries_remove(Database *db, int64_t id, const char *proof) {
    if (!database_run(db, "SELECT 1 FROM entries WHERE id = ?", VALUES(NUMBER(id))))
        return REMOVAL_NO_ENTRY;
    if (proof &&
        !database_run(db, "SELECT 1 FROM details WHERE id = ? AND sender = ? AND sender != ''",
                      VALUES(NUMBER(id), TEXT(proof))))
        return REMOVAL_NOT_THEIRS;
    database_run(db, "DELETE FROM entries WHERE id = ?", VALUES(NUMBER(id)));
    return REMOVAL_DONE;
}

bool entries_open_name(Database *db, const char *name_key) {
    database_run(db, "UPDATE people SET holder = '' WHERE name_key = ?", VALUES(TEXT(name_key)));
    return !db->fault && sqlite3_changes(db->handle) > 0;
}

int64_t entries_find_bare(Database *db, Submission *game) {
    int64_t id = database_run(
        db, "SELECT min(id) FROM entries WHERE id > (SELECT coalesce(max(id), 0) FROM details)",
        NO_VALUES);
    sqlite3_stmt *query =
        database_query(db, "SELECT name, replay FROM entries WHERE id = ?", VALUES(NUMBER(id)));
    *game = (Submission){0};
    while (database_row(db, query)) {
        column_text(query, 0, game->sender.name, NAME_SIZE);
        game->replay = text_copy((const char *)sqlite3_column_text(query, 1));
    }
    return game->replay ? id : 0;
}

void entries_complete(Database *db, int64_t id, const Submission *game) {
    add_details(db, id, find_person(db, game->sender.key).id, game);
}
