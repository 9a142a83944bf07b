// An SQLite file with a versioned schema. The first fault sticks and turns later
// calls into nothing, so a run of statements needs one check, at its end.
// A Database is for one thread at a time.
#pragma once

#include "base/memory.h"
#include "base/text.h"

#include <sqlite3.h>

typedef struct {
    int application_id;
    const char *settings; // pragmas for each connection
    // Step N takes a file from version N to N + 1. A released step never changes.
    const char *const *migrations;
    int version;
} Schema;

typedef enum {
    FAULT_NONE,
    FAULT_DAMAGED, // or not a database of this kind at all
    FAULT_NEWER,
    FAULT_LOCKED,
    FAULT_READ_ONLY,
    FAULT_OTHER, // such as a full disk
} Fault;

enum { MAX_STATEMENTS = 32 };

typedef struct {
    sqlite3 *handle;
    int version; // that the file had when it was opened
    Fault fault;
    Error error; // the fault in words, without the file's name
    struct {
        const char *sql;
        sqlite3_stmt *prepared;
    } statements[MAX_STATEMENTS];
} Database;

// Opens, creates or migrates. A damaged or newer file is not written to.
// Another connection's lock is awaited for up to `patience_ms`. `db` needs closing
// whatever the result.
bool database_open(Database *db, const char *path, const Schema *schema, int patience_ms);
void database_close(Database *db);

// A statement's parameter: the text, or the number if that is NULL.
typedef struct {
    const char *text;
    int64_t number;
} Value;

#define TEXT(value)                                                                                \
    { .text = (value) }
#define NUMBER(value)                                                                              \
    { .number = (int64_t)(value) }
#define VALUES(...) (const Value[]){__VA_ARGS__}, COUNT_OF(((const Value[]){__VA_ARGS__}))
#define NO_VALUES NULL, 0

// Starts a query. `sql` is a literal: it is prepared once and found by its address.
sqlite3_stmt *database_query(Database *db, const char *sql, const Value *values, int count);

// Moves to the query's next row, if there is one.
bool database_row(Database *db, sqlite3_stmt *query);

// Runs a statement to its end. Returns the first number of its last row, or 0.
int64_t database_run(Database *db, const char *sql, const Value *values, int count);

// The first text of a query's last row, to free(), or NULL.
char *database_text(Database *db, const char *sql, const Value *values, int count);

// Copies a column, made safe to print.
void column_text(sqlite3_stmt *query, int column, char *out, size_t size);

typedef enum { TO_READ, TO_WRITE } Access;

// Forgets any earlier fault and starts a transaction.
void database_begin(Database *db, Access access);

// Writes a page again as it is. SQLite opens a file that it may not write to without a
// word, so only a write shows whether writes work.
void database_touch(Database *db, const Schema *schema);

// Commits, or after a fault rolls back. True means that the changes are on the disk.
bool database_end(Database *db);
