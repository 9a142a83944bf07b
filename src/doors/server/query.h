// Which table, and which part of it, the parameters of GET /api/scores ask for. Pure.
#pragma once

#include "server/messages.h"
#include "store/entries.h"

enum { DEFAULT_PAGE = 10, MAX_PAGE = 1000 };

typedef struct {
    Rules rules;      // as given: zero where the query is silent
    bool has_twists;  // even if "none"
    LevelShape level; // if it was given by hash, that alone is set
    bool by_program;
    bool wants_bests;
    const char *name; // whose best is wanted beside the page, or NULL
    uint32_t limit, offset;
} Query;

bool query_read(Query *query, const Parameter *parameters, int count, Error *error);

// Reads one more.
bool query_add(Query *query, Parameter parameter, Error *error);

// Completes the rules, and fails if they contradict each other. The caller has
// first filled in what it knows of a level that was given by hash.
bool query_table(Query *query, char table[TABLE_KEY_SIZE], Error *error);
