#include "store/database.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool set_fault(Database *db, Fault fault, const char *why) {
    if (db->fault)
        return false;
    db->fault = fault;
    return fail(&db->error, "%s", why);
}

static bool check(Database *db, int code) {
    switch (code) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return !db->fault;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: // our statements are fixed, so the schema is not what its version says
        return set_fault(db, FAULT_DAMAGED, tr("the database is damaged"));
    case SQLITE_BUSY:
        return set_fault(db, FAULT_LOCKED, tr("another program keeps the database locked"));
    case SQLITE_FULL:
        return set_fault(db, FAULT_OTHER, tr("the disk is full"));
    case SQLITE_READONLY:
        return set_fault(db, FAULT_READ_ONLY, tr("the database or its folder is read-only"));
    case SQLITE_CANTOPEN:
        return set_fault(db, FAULT_OTHER, tr("the database cannot be opened or made"));
    default:
        return set_fault(db, FAULT_OTHER, sqlite3_errstr(code));
    }
}

static void execute(Database *db, const char *script) {
    if (!db->fault)
        check(db, sqlite3_exec(db->handle, script, NULL, NULL, NULL));
}

// Looks at the header before the schema, which a newer version may have
// written in words that this SQLite takes for damage.
static int read_version(Database *db, const Schema *schema) {
    int64_t id = database_run(db, "PRAGMA application_id", NO_VALUES);
    int64_t version = database_run(db, "PRAGMA user_version", NO_VALUES);
    bool ours = id == schema->application_id && version > 0;
    if (ours && version > schema->version)
        set_fault(db, FAULT_NEWER, tr("the database is from a newer version of Snake"));
    if (!ours && (version || database_run(db, "SELECT count(*) FROM sqlite_master", NO_VALUES)))
        set_fault(db, FAULT_DAMAGED, tr("the database is damaged, or another program's"));
    return db->fault ? schema->version : (int)version;
}

static bool migrate(Database *db, const Schema *schema) {
    database_begin(db, TO_WRITE);
    // Another copy may have done it while this one waited for the lock.
    for (int version = read_version(db, schema); version < schema->version; version++) {
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 schema->application_id, version + 1);
        execute(db, schema->migrations[version]);
        execute(db, stamp);
    }
    return database_end(db);
}

bool database_open(Database *db, const char *path, const Schema *schema, int patience_ms) {
    *db = (Database){0};
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (!check(db, sqlite3_open_v2(path, &db->handle, flags, NULL)))
        return false;
    sqlite3_busy_timeout(db->handle, patience_ms);

    database_begin(db, TO_READ);
    db->version = read_version(db, schema);
    database_end(db);
    execute(db, schema->settings);
    return !db->fault && (db->version == schema->version || migrate(db, schema));
}

void database_close(Database *db) {
    for (int i = 0; i < MAX_STATEMENTS; i++)
        sqlite3_finalize(db->statements[i].prepared);
    sqlite3_close(db->handle);
}

static sqlite3_stmt *prepare(Database *db, const char *sql) {
    int i = 0;
    while (db->statements[i].prepared && db->statements[i].sql != sql) {
        i++;
        assert(i < MAX_STATEMENTS);
    }
    db->statements[i].sql = sql;
    if (!db->statements[i].prepared)
        check(db, sqlite3_prepare_v2(db->handle, sql, -1, &db->statements[i].prepared, NULL));
    return db->statements[i].prepared;
}

sqlite3_stmt *database_query(Database *db, const char *sql, const Value *values, int count) {
    sqlite3_stmt *query = db->fault ? NULL : prepare(db, sql);
    sqlite3_reset(query);
    for (int i = 0; i < count && !db->fault; i++)
        check(db, values[i].text
                      ? sqlite3_bind_text(query, i + 1, values[i].text, -1, SQLITE_TRANSIENT)
                      : sqlite3_bind_int64(query, i + 1, values[i].number));
    return query;
}

bool database_row(Database *db, sqlite3_stmt *query) {
    if (db->fault)
        return false;
    int code = sqlite3_step(query);
    return check(db, code) && code == SQLITE_ROW;
}

int64_t database_run(Database *db, const char *sql, const Value *values, int count) {
    int64_t number = 0;
    for (sqlite3_stmt *query = database_query(db, sql, values, count); database_row(db, query);)
        number = sqlite3_column_int64(query, 0);
    return number;
}

char *database_text(Database *db, const char *sql, const Value *values, int count) {
    char *text = NULL;
    for (sqlite3_stmt *query = database_query(db, sql, values, count); database_row(db, query);) {
        free(text);
        text = text_copy((const char *)sqlite3_column_text(query, 0));
    }
    return text;
}

void column_text(sqlite3_stmt *query, int column, char *out, size_t size) {
    const char *text = (const char *)sqlite3_column_text(query, column);
    text_clean(out, size, text ? text : "");
}

void database_begin(Database *db, Access access) {
    db->fault = FAULT_NONE;
    // A writer locks at once, because SQLite will not wait to upgrade a lock.
    database_run(db, access == TO_WRITE ? "BEGIN IMMEDIATE" : "BEGIN", NO_VALUES);
}

void database_touch(Database *db, const Schema *schema) {
    char stamp[64];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d", schema->application_id);
    execute(db, stamp);
}

bool database_end(Database *db) {
    // A query that was not read to its end would keep its lock.
    for (int i = 0; i < MAX_STATEMENTS; i++)
        sqlite3_reset(db->statements[i].prepared);
    database_run(db, "COMMIT", NO_VALUES);
    if (!sqlite3_get_autocommit(db->handle))
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    return !db->fault;
}
