// The leaderboard as a player browses it: its tables, and each name's best in one of them. As with
// the records, a screen simply asks each time that it runs. An answer is fetched again on each
// visit, and after each entry that this copy adds or removes.
#pragma once

#include "app/shell/shell.h"

enum { RANKING_ROWS = 10 }; // on a page

// How the latest question stands. While it waits, the rows are those of the answer before.
typedef struct {
    bool is_waiting;
    Time asked_at;
    Error problem;      // empty if there was none
    bool is_old_server; // it has no list of tables, and removes nothing
    int page, count;    // of the rows
    bool has_more;
} Enquiry;

typedef struct {
    Enquiry enquiry;
    Leader rows[RANKING_ROWS];
    Leader own; // the player's, on whatever page; its rank is 0 if there is none
} Ranking;

// Pages count from 0.
const Ranking *rankings_page(App *app, const char *table, int page);

typedef struct {
    Enquiry enquiry;
    Score rows[RANKING_ROWS]; // each has a table and a level's name, and its names as `points`
} TableList;

const TableList *rankings_tables(App *app, int page);

void rankings_refresh(App *app);
