// Getting into a room, staying in it, and leaving.
#include "app/services/online/state.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// A bot's answer wakes nobody, and must be on its way well before the tick.
#define BOT_POLL MILLISECONDS(3)

static void release(void *state) {
    Online *online = state;
    room_client_destroy(online->client);
    player_destroy(online->stand_in.rival);
    replay_release(&online->round.replay);
    free(online->qr);
}

Online *online_of(App *app) {
    static const Module module = {sizeof(Online), release};
    return app_state(app, &module);
}

// With NULL, it is forgotten.
static void keep_seat(App *app, const RoomTicket *ticket) {
    Online *online = online_of(app);
    online->kept = ticket ? *ticket : (RoomTicket){0};
    char *text = ticket ? text_format("%llx %x", (unsigned long long)ticket->token,
                                      (unsigned)ticket->last_round)
                        : NULL;
    app_request(
        app,
        (Request){.kind = REQUEST_KEEP_SEAT, .key = room_link(online_place(app)), .text = text},
        NULL);
}

static void start_client(App *app) {
    Online *online = online_of(app);
    const RoomEntry *entry = &online->entry;
    RoomWish wish = {.ticket = online->kept,
                     .name = online->name,
                     .kind = entry->seats[0],
                     .is_eager = entry->room.is_headless,
                     .rules = entry->rules,
                     .seed = entry->seed,
                     .listener = rounds_listener(app)};
    memcpy(wish.ticket.code, entry->room.place.code, ROOM_CODE_SIZE);
    online->client = room_client_create(&wish, app_now(app));
}

static void take_seat(App *app, const Request *request, const Reply *reply) {
    Online *online = online_of(app);
    if (request->context != online->visit)
        return;
    if (!reply->failed && reply->text) {
        char *rest;
        online->kept.token = strtoull(reply->text, &rest, 16);
        online->kept.last_round = (uint32_t)strtoull(rest, NULL, 16);
    }
    start_client(app);
}

static void take_server(App *app, const Request *request, const Reply *reply) {
    Online *online = online_of(app);
    if (request->context != online->visit)
        return;
    online->trouble = reply->message;
    online->has_ended = reply->failed || !reply->text;
    if (online->has_ended)
        return;
    online->entry.room.place = room_place(reply->text, ROOM_NEW);
    start_client(app);
}

static void drop_client(App *app) {
    Online *online = online_of(app);
    stand_in_dismiss(app, NULL);
    line_close(app);
    room_client_destroy(online->client);
    free(online->qr);
    online->client = NULL;
    online->qr = NULL;
    online->was_in = online->has_ended = online->round.is_over = false;
    online->refusals_told = 0;
    online->trouble = (Error){""};
    online->visit++;
}

void online_retry(App *app) {
    Online *online = online_of(app);
    const RoomOpening *room = &online->entry.room;
    drop_client(app);
    if (!*room->place.server)
        app_request(app, (Request){.kind = REQUEST_HOST, .context = online->visit}, take_server);
    else if (room->is_headless || online->kept.token ||
             !room_code_read((char[ROOM_CODE_SIZE]){0}, room->place.code))
        start_client(app);
    else
        app_request(app,
                    (Request){.kind = REQUEST_FIND_SEAT,
                              .key = room_link(&room->place),
                              .context = online->visit},
                    take_seat);
}

void online_enter(App *app, const RoomEntry *entry) {
    Online *online = online_of(app);
    online_leave(app);
    online->entry = *entry;
    text_clean(online->name, NAME_SIZE,
               entry->room.name ? entry->room.name : app_settings(app)->name);
    online->entry.room.name = online->name;
    if (entry->rules) {
        online->rules = *entry->rules;
        online->entry.rules = &online->rules;
    }
    if (entry->seed) {
        online->seed = *entry->seed;
        online->entry.seed = &online->seed;
    }
    online_retry(app);
}

void online_leave(App *app) {
    Online *online = online_of(app);
    if (online->client && !online->has_ended) {
        room_client_leave(online->client);
        line_serve(app);
    }
    if (online->kept.token)
        keep_seat(app, NULL);
    drop_client(app);
}

void online_end(App *app, bool was_asked) {
    bool is_playing = online_is_in(app) && online_sight(app)->lobby.phase != ROOM_WAITING;
    if (was_asked || !is_playing || online_entry(app)->room.is_headless)
        online_leave(app);
}

void online_rename(App *app, const char *name) {
    text_clean(online_of(app)->name, NAME_SIZE, name);
    if (online_is_in(app))
        room_client_set_name(online_client(app), name);
}

void online_look_away(App *app) {
    if (online_is_in(app) && online_sight(app)->lobby.phase == ROOM_WAITING &&
        !online_sight(app)->lobby.is_quick)
        room_client_set_ready(online_client(app), false);
}

static void take_qr(App *app, const Request *request, const Reply *reply) {
    Online *online = online_of(app);
    const char *rows = reply->failed || !reply->text ? "" : reply->text;
    size_t side = strcspn(rows, "\n"), size = strlen(rows);
    if (request->context == online->visit && size == side * (side + 1) &&
        strspn(rows, "01\n") == size)
        online->qr = text_copy(rows);
}

static void arrive(App *app, const RoomSight *sight) {
    Online *online = online_of(app);
    RoomEntry *entry = &online->entry;
    online->was_in = true;
    entry->must_get_in = false;
    for (int i = 1; entry->rules && i < entry->rules->snakes; i++)
        if (entry->seats[i] != SEAT_HUMAN)
            room_client_set_seat(online->client, i, entry->seats[i]);
    entry->rules = NULL;
    memcpy(entry->room.place.code, sight->ticket.code, ROOM_CODE_SIZE);
    if (!sight->lobby.is_quick && !entry->room.is_headless)
        app_request(app,
                    (Request){.kind = REQUEST_FETCH_QR,
                              .key = text_copy(entry->room.place.server),
                              .text = room_link(&entry->room.place),
                              .context = online->visit},
                    take_qr);
}

static void stay(App *app, const RoomSight *sight) {
    Online *online = online_of(app);
    bool is_kept = online->was_in && sight->ticket.token == online->kept.token &&
                   sight->ticket.last_round == online->kept.last_round;
    if (!online->was_in)
        arrive(app, sight);
    if (!is_kept && !online->entry.room.is_headless)
        keep_seat(app, &sight->ticket);
    if (sight->refusal_count != online->refusals_told && sight->refusal > REFUSAL_SILENT)
        app_notify(app, "%s", refusal_text(sight->refusal));
    online->refusals_told = sight->refusal_count;
    stand_in_steer(app);
}

// With nobody to read a screen, the command ends instead.
static void end_command(App *app) {
    Online *online = online_of(app);
    bool is_headless = online->entry.room.is_headless;
    bool is_done = is_headless && online->round.is_over && online->round.ends_match;
    if (!is_done && !(online->has_ended && (is_headless || online->entry.must_get_in)))
        return;
    if (!is_done) {
        Error error;
        fail(&error, "%s", online_ending(app));
        app_fail(app, &error);
    }
    online_leave(app);
    app_end(app);
}

void online_advance(App *app) {
    Online *online = online_of(app);
    if (!online->client || online->has_ended)
        return;
    const RoomSight *sight = room_client_sight(online->client);
    room_client_advance(online->client, app_now(app));
    remote_follow(&online->round.remote, sight);
    if (sight->connection != CONNECTION_OPENING && sight->connection != CONNECTION_ENDED)
        stay(app, sight);
    line_serve(app);
    online->has_ended = sight->connection == CONNECTION_ENDED;
    if (online->has_ended) {
        stand_in_dismiss(app, NULL);
        line_close(app);
    }
    end_command(app);
}

Time online_next_wake(App *app) {
    const Online *online = online_of(app);
    if (!online->client || online->has_ended)
        return TIME_NEVER;
    return MIN(room_client_next_wake(online->client),
               online->stand_in.awaits_bot ? app_now(app) + BOT_POLL : TIME_NEVER);
}

bool online_is_in(App *app) {
    return online_of(app)->was_in && !online_of(app)->has_ended;
}

const RoomSight *online_sight(App *app) {
    return room_client_sight(online_client(app));
}

RoomClient *online_client(App *app) {
    return online_of(app)->client;
}

static Refusal refusal_of(App *app) {
    return online_client(app) ? online_sight(app)->refusal : REFUSAL_NONE;
}

const char *online_ending(App *app) {
    const Online *online = online_of(app);
    Refusal refusal = refusal_of(app);
    bool is_vague = refusal == REFUSAL_NONE || refusal == REFUSAL_UNREACHABLE;
    if (!online->has_ended)
        return NULL;
    return is_vague && *online->trouble.text ? online->trouble.text : refusal_text(refusal);
}

bool online_may_retry(App *app) {
    Refusal refusal = refusal_of(app);
    return refusal != REFUSAL_OLD_CLIENT && refusal != REFUSAL_OLD_SERVER &&
           refusal != REFUSAL_NO_SUCH_ROOM && refusal != REFUSAL_REMOVED &&
           refusal != REFUSAL_STOPPING;
}

const RoomPlace *online_place(App *app) {
    return &online_of(app)->entry.room.place;
}

const RoomEntry *online_entry(App *app) {
    return &online_of(app)->entry;
}

QrCode online_qr(App *app) {
    const char *rows = online_of(app)->qr;
    return (QrCode){rows ? (int)strcspn(rows, "\n") : 0, rows};
}

const OnlineRound *online_round(App *app) {
    return &online_of(app)->round;
}
