#include "app/services/leaderboard.h"

#include "base/memory.h"
#include "engine/hash.h"

#include <stdlib.h>
#include <string.h>

#define RETRY_AFTER MILLISECONDS(60 * 1000)

enum { WAITING_AT_ONCE = 10, SEARCHED_FOR_REMOVED = 200 };

// A game that the player has chosen to send.
typedef struct {
    int64_t uid;
    char name[NAME_SIZE];
    int rank;
    char *replay;     // or NULL until it is loaded
    uint32_t send_to; // as in a Score; 0 once the server has said no
    bool was_refused;
    bool needs_marking, is_marked; // whether the store is yet to be told `send_to`, and has it
} Sending;

typedef struct {
    char table[TABLE_KEY_SIZE]; // whose top score is wanted
    Leader top, removed;
    uint32_t changes;
    Sending *sendings;
    size_t count, capacity;
    int64_t under_way; // a uid, or 0
    Time retry_at;     // or 0
} LeaderboardLink;

static void release(void *state) {
    LeaderboardLink *link = state;
    for (size_t i = 0; i < link->count; i++)
        free(link->sendings[i].replay);
    free(link->sendings);
}

static LeaderboardLink *link_of(App *app) {
    static const Module module = {sizeof(LeaderboardLink), release};
    return app_state(app, &module);
}

// Consent is given for one server, and must not pass to the next one set.
static uint32_t server_mark(App *app) {
    return (uint32_t)(hash_text(app_server(app)) >> 32) | 1;
}

static uint32_t sent_mark(App *app) {
    return server_mark(app) - 1;
}

static void take_top(App *app, const Request *request, const Reply *reply) {
    if (!reply->failed && reply->count > 0 && strcmp(request->name, link_of(app)->table) == 0)
        link_of(app)->top = reply->leaders[0];
}

void leaderboard_load_top(App *app, const char *table) {
    link_of(app)->top.rank = 0;
    text_clean(link_of(app)->table, TABLE_KEY_SIZE, table ? table : "");
    if (table && *app_server(app))
        app_request(app,
                    (Request){.kind = REQUEST_LOAD_LEADERS,
                              .key = text_copy(app_server(app)),
                              .name = text_copy(table),
                              .text = text_format("%s&limit=1", table)},
                    take_top);
}

const Leader *leaderboard_top(App *app) {
    return link_of(app)->top.rank ? &link_of(app)->top : NULL;
}

uint32_t leaderboard_changes(App *app) {
    return link_of(app)->changes;
}

static Sending *find(App *app, int64_t uid) {
    LeaderboardLink *link = link_of(app);
    for (size_t i = 0; i < link->count; i++)
        if (link->sendings[i].uid == uid)
            return &link->sendings[i];
    return NULL;
}

static Sending *add(App *app, const Score *score) {
    LeaderboardLink *link = link_of(app);
    Sending *sending = find(app, score->uid);
    if (sending) {
        free(sending->replay);
    } else {
        link->sendings = reserve(link->sendings, &link->capacity, link->count + 1, sizeof *sending);
        sending = &link->sendings[link->count++];
    }
    *sending = (Sending){score->uid, .send_to = server_mark(app)};
    memcpy(sending->name, score->name[0] ? score->name : app_settings(app)->name, NAME_SIZE);
    return sending;
}

SendState leaderboard_send_state(App *app, const Score *score, int *rank) {
    const Sending *sending = find(app, score->uid);
    uint32_t send_to = sending ? sending->send_to : score->send_to;
    *rank = sending ? sending->rank : 0;
    if (send_to == sent_mark(app))
        return SEND_DONE;
    if (send_to != server_mark(app))
        return sending && sending->was_refused ? SEND_REFUSED : SEND_NOT_ASKED;
    if (link_of(app)->under_way == score->uid)
        return SEND_UNDER_WAY;
    return !sending || sending->is_marked ? SEND_LATER : SEND_UNSTORED;
}

static void take_marked(App *app, const Request *request, const Reply *reply) {
    app_report_storage(app, request, reply);
    Sending *sending = find(app, request->id);
    sending->is_marked = !reply->failed && request->score.send_to == sending->send_to;
    sending->needs_marking |= reply->failed;
    records_changed(app);
}

void leaderboard_store_marks(App *app) {
    LeaderboardLink *link = link_of(app);
    for (size_t i = 0; i < link->count; i++) {
        Sending *sending = &link->sendings[i];
        const Filing *filing = records_filing(app, sending->uid);
        if (!sending->needs_marking || (filing && filing->state != FILING_SAVED))
            continue;
        sending->needs_marking = false;
        app_request(app,
                    (Request){.kind = REQUEST_MARK_SCORE,
                              .id = sending->uid,
                              .score.send_to = sending->send_to,
                              .name = text_copy(sending->name)},
                    take_marked);
    }
}

static void take_receipt(App *app, const Request *request, const Reply *reply) {
    Sending *sending = find(app, request->context);
    link_of(app)->under_way = 0;
    if (reply->failed && reply->may_retry) {
        link_of(app)->retry_at = app_now(app) + RETRY_AFTER;
        return;
    }
    // By the mark that it had: the server may have been changed since.
    sending->send_to = reply->failed ? 0 : sending->send_to & ~1U;
    sending->was_refused = reply->failed;
    sending->needs_marking = true;
    if (reply->failed) {
        app_notify(app, tr("The score was not listed: %s"), reply->message.text);
    } else {
        sending->rank = MAX(reply->rank, 1);
        link_of(app)->changes++;
        app_notify(app, tr("Sent. %s is number %d on the leaderboard"), sending->name,
                   sending->rank);
    }
    leaderboard_send_waiting(app);
}

static void submit(App *app, const Sending *sending) {
    app_request(app,
                (Request){.kind = REQUEST_SUBMIT,
                          .context = sending->uid,
                          .key = text_copy(app_server(app)),
                          .name = text_copy(sending->name),
                          .text = text_copy(sending->replay)},
                take_receipt);
}

static void take_replay(App *app, const Request *request, const Reply *reply) {
    LeaderboardLink *link = link_of(app);
    Sending *sending = find(app, request->id);
    // The server may have been changed while the replay was being read.
    if (reply->failed || !reply->text || sending->send_to != server_mark(app)) {
        link->under_way = 0;
        link->retry_at = app_now(app) + RETRY_AFTER;
        // To the back, so that one game whose replay is gone does not hold up the rest.
        Sending last = link->sendings[link->count - 1];
        link->sendings[link->count - 1] = *sending;
        *sending = last;
        return;
    }
    free(sending->replay);
    sending->replay = text_copy(reply->text);
    submit(app, sending);
}

// Returns whether one is under way.
static bool send_next(App *app) {
    LeaderboardLink *link = link_of(app);
    for (size_t i = 0; i < link->count && !link->under_way; i++) {
        const Sending *sending = &link->sendings[i];
        if (sending->send_to != server_mark(app))
            continue;
        link->under_way = sending->uid;
        if (sending->replay)
            submit(app, sending);
        else
            app_request(app, (Request){.kind = REQUEST_LOAD_REPLAY, .id = sending->uid},
                        take_replay);
    }
    return link->under_way != 0;
}

static void take_waiting(App *app, const Request *request, const Reply *reply) {
    for (int i = 0; i < reply->count && request->query.value == server_mark(app); i++)
        if (!find(app, reply->scores[i].uid))
            add(app, &reply->scores[i])->is_marked = true;
    if (reply->failed)
        link_of(app)->retry_at = app_now(app) + RETRY_AFTER;
    send_next(app);
}

void leaderboard_send_waiting(App *app) {
    link_of(app)->retry_at = 0;
    leaderboard_store_marks(app);
    if (*app_server(app) && !send_next(app))
        app_request(
            app,
            (Request){.kind = REQUEST_FIND_SCORES,
                      .query = {FIND_WAITING, .value = server_mark(app), .limit = WAITING_AT_ONCE}},
            take_waiting);
}

void leaderboard_send(App *app, const Score *score, const Replay *replay) {
    Sending *sending = add(app, score);
    memcpy(sending->name, app_settings(app)->name, NAME_SIZE);
    sending->replay = replay ? replay_write(replay) : NULL;
    sending->needs_marking = true;
    leaderboard_send_waiting(app);
}

// An entry does not say which game it was, but hardly two have both its points and its ticks.
static void forget_sending(App *app, const Request *request, const Reply *reply) {
    (void)request;
    const Leader *entry = &link_of(app)->removed;
    for (int i = 0; i < reply->count; i++) {
        const Score *score = &reply->scores[i];
        if (score->points != entry->points || score->ticks != entry->ticks ||
            score->send_to != sent_mark(app))
            continue;
        Sending *sending = add(app, score);
        sending->send_to = 0;
        sending->needs_marking = true;
    }
    leaderboard_store_marks(app);
}

static void take_removal(App *app, const Request *request, const Reply *reply) {
    link_of(app)->changes++;
    if (reply->failed) {
        app_notify(app, tr("The entry was not removed: %s"), reply->message.text);
        return;
    }
    app_notify(app, "%s", tr("The entry is removed"));
    app_request(app, (Request){.kind = REQUEST_FIND_SCORES, .query = request->query},
                forget_sending);
}

void leaderboard_remove(App *app, const char *table, const Leader *entry) {
    Request request = {.kind = REQUEST_REMOVE_ENTRY,
                       .id = entry->id,
                       .key = text_copy(app_server(app)),
                       .query = {FIND_BEST, .limit = SEARCHED_FOR_REMOVED}};
    text_clean(request.query.table, TABLE_KEY_SIZE, table);
    link_of(app)->removed = *entry;
    app_request(app, request, take_removal);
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
