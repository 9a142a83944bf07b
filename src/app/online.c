#include "app/online.h"

#include "app/records.h"
#include "base/memory.h"
#include "engine/hash.h"

#include <stdio.h>
#include <string.h>

#define RETRY_AFTER MILLISECONDS(60 * 1000)

enum { FOR_TABLE, FOR_TOP };

// Consent is given for one server, and must not pass to the next one set.
static uint32_t server_mark(const App *app) {
    return (uint32_t)(hash_text(app->server) >> 32) | 1;
}

static void ask_leaders(App *app, const char *table, int limit, int tag) {
    Text query = {0};
    text_add(&query, "%s&limit=%d", table, limit);
    app_request(app, (Request){.kind = REQUEST_LOAD_LEADERS,
                               .tag = tag,
                               .key = text_copy(app->server),
                               .name = text_copy(table),
                               .text = query.chars});
}

void online_load(App *app, const char *table) {
    snprintf(app->online.table, TABLE_KEY_SIZE, "%s", table);
    app->online.loading = true;
    app->online.count = 0;
    app->online.problem.text[0] = '\0';
    ask_leaders(app, table, MAX_LEADERS, FOR_TABLE);
}

void online_load_top(App *app) {
    app->online.top = 0;
    if (app->server[0] && app->match.game->snake_count == 1 && !app->session.is_trial)
        ask_leaders(app, app->session.table, 1, FOR_TOP);
}

bool online_can_send(const App *app, const Record *record) {
    return app->server[0] && record && record->score.ranked && record->rank == 0 &&
           record->score.send_to != server_mark(app);
}

static void submit(App *app, const Record *record, char *text) {
    app_request(app, (Request){.kind = REQUEST_SUBMIT,
                               .tag = record->serial,
                               .key = text_copy(app->server),
                               .name = text_copy(record->score.name),
                               .text = text});
}

void online_send(App *app, Record *record, const Replay *replay) {
    if (!record->score.name[0])
        memcpy(record->score.name, app->settings.name, NAME_SIZE);
    record->score.send_to = server_mark(app);
    records_update(app, record);
    if (replay) {
        record->sending = true;
        submit(app, record, replay_write(replay));
    } else {
        online_send_waiting(app);
    }
}

void online_send_waiting(App *app) {
    app->online.retry_at = TIME_NEVER;
    if (!app->server[0])
        return;
    uint32_t mark = server_mark(app);
    Record *next = NULL;
    for (size_t i = app->record_count; i-- > 0;) {
        Record *record = &app->records[i];
        if (record->sending)
            return;
        if (record->score.send_to == mark && record->score.id != 0)
            next = record;
    }
    if (next) {
        next->sending = true;
        records_ask_replay(app, REQUEST_LOAD_REPLAY, next->score.id, TO_SEND, next->serial);
    }
}

void online_send_loaded(App *app, int64_t serial, const Reply *reply) {
    Record *record = records_find(app, serial);
    // The server may have been changed while the replay was being read.
    record->sending = !reply->failed && reply->text && record->score.send_to == server_mark(app);
    if (record->sending)
        submit(app, record, text_copy(reply->text));
}

static void take_receipt(App *app, Record *record, const Reply *reply) {
    record->sending = false;
    if (reply->failed && reply->may_retry && record->score.id != 0) {
        app->online.retry_at = app->now + RETRY_AFTER;
        return;
    }
    // A score that is still being saved keeps its mark, and is sent after that.
    if (reply->failed && reply->may_retry && record->saving)
        return;
    record->score.send_to = 0;
    records_update(app, record);
    if (reply->failed) {
        app_notify(app, "The score was not listed: %s", reply->message.text);
    } else {
        record->rank = MAX(reply->rank, 1);
        app_notify(app, "Your score of %d is number %d on the leaderboard", record->score.points,
                   record->rank);
    }
    online_send_waiting(app);
}

void online_take_reply(App *app, const Request *request, const Reply *reply) {
    int count = reply->failed ? 0 : MIN(reply->count, MAX_LEADERS);
    if (request->kind == REQUEST_SUBMIT) {
        take_receipt(app, records_find(app, request->tag), reply);
    } else if (request->tag == FOR_TOP) {
        if (count > 0 && strcmp(request->name, app->session.table) == 0)
            app->online.top = reply->leaders[0].points;
    } else if (strcmp(request->name, app->online.table) == 0) {
        app->online.loading = false;
        app->online.count = count;
        for (int i = 0; i < count; i++)
            app->online.leaders[i] = reply->leaders[i];
        if (reply->failed)
            app->online.problem = reply->message;
    }
}
