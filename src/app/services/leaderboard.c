#include "app/services/leaderboard.h"

#include "base/memory.h"
#include "engine/hash.h"

#include <string.h>

#define RETRY_AFTER MILLISECONDS(60 * 1000)

typedef struct {
    char table[TABLE_KEY_SIZE]; // whose top score is wanted
    int top;
    Time retry_at; // or 0
} LeaderboardLink;

static LeaderboardLink *link_of(App *app) {
    static const Module module = {sizeof(LeaderboardLink), NULL};
    return app_state(app, &module);
}

// Consent is given for one server, and must not pass to the next one set.
static uint32_t server_mark(App *app) {
    return (uint32_t)(hash_text(app_server(app)) >> 32) | 1;
}

Request leaderboard_query(App *app, const char *table, int limit) {
    return (Request){.kind = REQUEST_LOAD_LEADERS,
                     .key = text_copy(app_server(app)),
                     .name = text_copy(table),
                     .text = text_format("%s&limit=%d", table, limit)};
}

static void take_top(App *app, const Request *request, const Reply *reply) {
    if (!reply->failed && reply->count > 0 && strcmp(request->name, link_of(app)->table) == 0)
        link_of(app)->top = reply->leaders[0].points;
}

void leaderboard_load_top(App *app, const char *table) {
    link_of(app)->top = 0;
    text_clean(link_of(app)->table, TABLE_KEY_SIZE, table ? table : "");
    if (table && *app_server(app))
        app_request(app, leaderboard_query(app, table, 1), take_top);
}

int leaderboard_top(App *app) {
    return link_of(app)->top;
}

bool leaderboard_can_send(App *app, const Record *record) {
    return *app_server(app) && record && record->score.ranked && record->rank == 0 &&
           record->score.send_to != server_mark(app);
}

static void take_receipt(App *app, const Request *request, const Reply *reply) {
    Record *record = records_find(app, request->context);
    record->sending = false;
    if (reply->failed && reply->may_retry && record->score.id != 0) {
        link_of(app)->retry_at = app_now(app) + RETRY_AFTER;
        return;
    }
    // A score that is still being saved keeps its mark, and is sent after that.
    if (reply->failed && reply->may_retry && record->saving)
        return;
    record->score.send_to = 0;
    records_update(app, record);
    if (reply->failed) {
        app_notify(app, tr("The score was not listed: %s"), reply->message.text);
    } else {
        record->rank = MAX(reply->rank, 1);
        app_notify(app, tr("Your score of %d is number %d on the leaderboard"),
                   record->score.points, record->rank);
    }
    leaderboard_send_waiting(app);
}

static void submit(App *app, const Record *record, char *text) {
    app_request(app,
                (Request){.kind = REQUEST_SUBMIT,
                          .context = record->serial,
                          .key = text_copy(app_server(app)),
                          .name = text_copy(record->score.name),
                          .text = text},
                take_receipt);
}

void leaderboard_send(App *app, Record *record, const Replay *replay) {
    if (!record->score.name[0])
        memcpy(record->score.name, app_settings(app)->name, NAME_SIZE);
    record->score.send_to = server_mark(app);
    records_update(app, record);
    if (replay) {
        record->sending = true;
        submit(app, record, replay_write(replay));
    } else {
        leaderboard_send_waiting(app);
    }
}

static void send_loaded(App *app, const Request *request, const Reply *reply) {
    Record *record = records_find(app, request->context);
    // The server may have been changed while the replay was being read.
    record->sending = !reply->failed && reply->text && record->score.send_to == server_mark(app);
    if (record->sending)
        submit(app, record, text_copy(reply->text));
}

void leaderboard_send_waiting(App *app) {
    size_t total;
    Record *records = records_all(app, &total);
    link_of(app)->retry_at = 0;
    if (!*app_server(app))
        return;
    uint32_t mark = server_mark(app);
    Record *next = NULL;
    for (size_t i = total; i-- > 0;) {
        Record *record = &records[i];
        if (record->sending)
            return;
        if (record->score.send_to == mark && record->score.id != 0)
            next = record;
    }
    if (next) {
        next->sending = true;
        app_request(
            app,
            (Request){.kind = REQUEST_LOAD_REPLAY, .id = next->score.id, .context = next->serial},
            send_loaded);
    }
}

Time leaderboard_next_wake(App *app) {
    return link_of(app)->retry_at ? link_of(app)->retry_at : TIME_NEVER;
}

void leaderboard_retry_now(App *app) {
    if (link_of(app)->retry_at)
        link_of(app)->retry_at = MAX(app_now(app), 1);
}

void leaderboard_advance(App *app) {
    if (app_now(app) >= leaderboard_next_wake(app))
        leaderboard_send_waiting(app);
}
