#include "app/services/rankings.h"

#include "app/services/leaderboard.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// The most that a server gives at once.
enum { OLD_SERVER_ROWS = 1000 };

typedef struct {
    Ranking ranking;
    TableList tables;
    char table[TABLE_KEY_SIZE];
    uint64_t ranking_asked_in, tables_asked_in;
    uint32_t refreshes;
} Rankings;

static Rankings *rankings_of(App *app) {
    static const Module module = {sizeof(Rankings), NULL};
    return app_state(app, &module);
}

void rankings_refresh(App *app) {
    rankings_of(app)->refreshes++;
}

// One question at a time, so that turning pages quickly does not queue them all.
static bool begin_asking(App *app, Enquiry *enquiry, uint64_t *asked_in, int page) {
    uint64_t era =
        (uint64_t)app_visit(app) << 32 | (leaderboard_changes(app) + rankings_of(app)->refreshes);
    if (enquiry->is_waiting || (*asked_in == era && enquiry->page == page))
        return false;
    *asked_in = era;
    enquiry->is_waiting = true;
    enquiry->asked_at = app_now(app);
    return true;
}

static void begin_answer(Enquiry *enquiry, const Request *request, const Reply *reply) {
    *enquiry = (Enquiry){.page = (int)request->context};
    if (reply->failed)
        enquiry->problem = reply->message;
}

// Takes the query.
static void ask(App *app, RequestKind kind, char *query, int page, ReplyHandler *on_reply) {
    app_request(app,
                (Request){.kind = kind,
                          .key = text_copy(app_server(app)),
                          .name = text_copy(rankings_of(app)->table),
                          .text = query,
                          .context = page},
                on_reply);
}

static void add_row(Ranking *ranking, Leader leader) {
    Enquiry *enquiry = &ranking->enquiry;
    if (enquiry->count < RANKING_ROWS)
        ranking->rows[enquiry->count++] = leader;
    else
        enquiry->has_more = true;
}

// Returns NULL if another table is wanted by now.
static Ranking *begin_ranking(App *app, const Request *request, const Reply *reply) {
    Ranking *ranking = &rankings_of(app)->ranking;
    ranking->enquiry.is_waiting = false;
    if (strcmp(request->name, rankings_of(app)->table) != 0)
        return NULL;
    begin_answer(&ranking->enquiry, request, reply);
    ranking->own.rank = 0;
    return reply->failed ? NULL : ranking;
}

// The first release's server lists every entry, so the bests are picked from its top rows.
static void take_every_entry(App *app, const Request *request, const Reply *reply) {
    Ranking *ranking = begin_ranking(app, request, reply);
    for (int i = 0, rank = 0; ranking && i < reply->count; i++) {
        Leader leader = reply->leaders[i];
        int first = 0;
        while (strcmp(reply->leaders[first].name, leader.name) != 0)
            first++;
        if (first < i)
            continue;
        leader.rank = ++rank;
        if (rank > request->context * RANKING_ROWS)
            add_row(ranking, leader);
        if (strcmp(leader.name, app_settings(app)->name) == 0)
            ranking->own = leader;
        ranking->enquiry.is_old_server = true;
    }
}

static void take_bests(App *app, const Request *request, const Reply *reply) {
    if (reply->failed && !reply->may_retry && strcmp(request->name, rankings_of(app)->table) == 0) {
        ask(app, REQUEST_LOAD_LEADERS, text_format("%s&limit=%d", request->name, OLD_SERVER_ROWS),
            (int)request->context, take_every_entry);
        return;
    }
    Ranking *ranking = begin_ranking(app, request, reply);
    for (int i = 0; ranking && i < reply->count; i++) {
        if (reply->leaders[i].is_named)
            ranking->own = reply->leaders[i];
        else
            add_row(ranking, reply->leaders[i]);
    }
}

// One row more than a page shows whether another follows.
static void add_page(Text *query, int page) {
    text_add(query, "offset=%d&limit=%d", page * RANKING_ROWS, RANKING_ROWS + 1);
}

const Ranking *rankings_page(App *app, const char *table, int page) {
    Rankings *all = rankings_of(app);
    Ranking *ranking = &all->ranking;
    if (strcmp(table, all->table) != 0) {
        text_clean(all->table, sizeof all->table, table);
        *ranking = (Ranking){
            .enquiry = {.is_waiting = ranking->enquiry.is_waiting, .asked_at = app_now(app)}};
        all->ranking_asked_in = 0;
    }
    if (!begin_asking(app, &ranking->enquiry, &all->ranking_asked_in, page))
        return ranking;
    Text query = {0};
    text_add(&query, "%s&best=1&", table);
    add_page(&query, page);
    const char *name = app_settings(app)->name;
    for (const char *c = name; *c; c++)
        text_add(&query, "%s%%%02X", c == name ? "&name=" : "", (unsigned char)*c);
    ask(app, REQUEST_LOAD_LEADERS, query.chars, page, take_bests);
    return ranking;
}

// Cuts the text at a mark, and returns what follows.
static char *cut_at(char *text, const char *mark) {
    char *end = text + strcspn(text, mark);
    bool goes_on = *end != '\0';
    *end = '\0';
    return end + goes_on;
}

static void take_tables(App *app, const Request *request, const Reply *reply) {
    TableList *list = &rankings_of(app)->tables;
    Enquiry *enquiry = &list->enquiry;
    begin_answer(enquiry, request, reply);
    enquiry->is_old_server = reply->failed && !reply->may_retry;
    char *lines = text_copy(reply->failed || !reply->text ? "" : reply->text), *line = lines;
    for (char *next; *line && enquiry->count < RANKING_ROWS; line = next) {
        next = cut_at(line, "\n");
        char *key = cut_at(line, " "), *level = cut_at(key, " ");
        Score *row = &list->rows[enquiry->count++];
        *row = (Score){.points = (int)strtoull(line, NULL, 10),
                       .by_program = strstr(key, "player=program") != NULL};
        text_clean(row->table, sizeof row->table, key);
        text_clean(row->level_name, sizeof row->level_name, level);
    }
    enquiry->has_more = *line != '\0';
    free(lines);
}

const TableList *rankings_tables(App *app, int page) {
    Rankings *all = rankings_of(app);
    if (begin_asking(app, &all->tables.enquiry, &all->tables_asked_in, page)) {
        Text query = {0};
        add_page(&query, page);
        ask(app, REQUEST_LOAD_TABLES, query.chars, page, take_tables);
    }
    return &all->tables;
}
