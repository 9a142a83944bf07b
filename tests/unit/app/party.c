#include "party.h"

#include "base/hex.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEP_MS = 5, LONGEST_WAIT_MS = 600000 };

static void post(const Guest *guest, Parcels *parcels, char *lines) {
    assert_true(parcels->count < MAX_PARCELS);
    parcels->lines[parcels->count] = lines;
    parcels->due[parcels->count++] = guest->party->now + MILLISECONDS(guest->delay_ms);
}

static bool has_come(const Guest *guest, const Parcels *parcels) {
    return !guest->is_offline && parcels->count > 0 && parcels->due[0] <= guest->party->now;
}

static char *take(Parcels *parcels) {
    char *lines = parcels->lines[0];
    size_t left = (size_t)--parcels->count;
    memmove((void *)parcels->lines, (void *)(parcels->lines + 1), left * sizeof lines);
    memmove(parcels->due, parcels->due + 1, left * sizeof(Time));
    return lines;
}

static void send_down(Peer *peer, const void *frame, size_t size) {
    Guest *guest = peer->owner;
    Text line = {0};
    hex_add_line(&line, frame, size);
    post(guest, &guest->down, line.chars);
}

static void close_down(Peer *peer, Refusal why) {
    (void)why;
    Guest *guest = peer->owner;
    post(guest, &guest->down, NULL);
}

static bool allow(Peer *peer, Deed deed) {
    (void)peer, (void)deed;
    return true;
}

static void deliver_up(Guest *guest) {
    char *lines = take(&guest->up);
    Text frame = {0};
    for (const char *at = lines; !guest->is_offline && hex_take_line(&at, &frame);)
        hall_receive(guest->party->hall, &guest->peer, frame.chars, frame.length,
                     guest->party->now);
    free(frame.chars);
    free(lines);
}

static void hang_up(Guest *guest) {
    while (guest->up.count > 0)
        deliver_up(guest);
    if (guest->is_connected)
        hall_disconnect(guest->party->hall, &guest->peer, guest->party->now);
    while (guest->down.count > 0)
        free(take(&guest->down));
    if (guest->is_asking)
        request_release(&guest->asked);
    guest->is_connected = guest->is_asking = false;
}

static bool intercept(void *context, const Request *request) {
    Guest *guest = context;
    RequestKind kind = request->kind;
    if (kind == REQUEST_CONNECT || kind == REQUEST_DISCONNECT)
        hang_up(guest);
    if (kind == REQUEST_CONNECT || kind == REQUEST_RECEIVE || kind == REQUEST_FIND_SEAT ||
        kind == REQUEST_HOST) {
        assert_false(guest->is_asking);
        guest->asked = *request;
        return guest->is_asking = true;
    }
    if (kind == REQUEST_SEND && guest->is_connected)
        post(guest, &guest->up, text_copy(request->text));
    if (kind == REQUEST_KEEP_SEAT) {
        free(guest->seat);
        guest->seat = text_copy(request->text);
    }
    return false;
}

static void connect_guest(Guest *guest, const char *url) {
    static const PeerCalls calls = {send_down, close_down, allow};
    assert_true(text_starts_with(url, SERVER "api/rooms/"));
    guest->peer = (Peer){.calls = &calls, .owner = guest};
    guest->is_connected = true;
    hall_connect(guest->party->hall, &guest->peer, strrchr(url, '/') + 1, guest->party->now);
}

// Returns whether there was anything to answer.
static bool answer(Guest *guest) {
    Request request = guest->asked;
    if (!guest->is_asking || (request.kind == REQUEST_RECEIVE && !has_come(guest, &guest->down)))
        return false;
    char *lines = request.kind == REQUEST_RECEIVE ? take(&guest->down) : NULL;
    Reply reply = {.text = request.kind == REQUEST_HOST        ? SERVER
                           : request.kind == REQUEST_FIND_SEAT ? guest->seat
                                                               : lines};
    if (request.kind == REQUEST_RECEIVE ? !lines
                                        : request.kind == REQUEST_CONNECT && guest->is_offline)
        reply = (Reply){.failed = true, .may_retry = true, .message = {"the line is dead"}};
    else if (request.kind == REQUEST_CONNECT)
        connect_guest(guest, request.key);
    guest->is_asking = false;
    app_reply(guest->rig->app, &request, &reply, guest->rig->now);
    request_release(&request);
    free(lines);
    pass(guest->rig, 0);
    return true;
}

void party_pass(Party *party, int ms) {
    for (Time end = party->now + MILLISECONDS(ms); party->now < end;) {
        party->now += MILLISECONDS(STEP_MS);
        hall_advance(party->hall, party->now);
        for (Guest *guest = party->guests; guest < party->guests + party->count; guest++) {
            while (has_come(guest, &guest->up))
                deliver_up(guest);
            if (app_is_done(guest->rig->app))
                continue;
            pass(guest->rig, STEP_MS);
            while (!app_is_done(guest->rig->app) && answer(guest))
                continue;
        }
    }
}

static uint64_t next_random(void) {
    static uint64_t state;
    return state = state * 6364136223846793005U + 1442695040888963407U;
}

Party *party_create(void) {
    Party *party = allocate(1, sizeof *party);
    party->hall = hall_create((HallOptions){.most_rooms = 4, .random = next_random});
    return party;
}

void party_destroy(Party *party) {
    for (Guest *guest = party->guests; guest < party->guests + party->count; guest++) {
        hang_up(guest);
        rig_destroy(guest->rig);
        free(guest->seat);
    }
    hall_destroy(party->hall);
    free(party);
}

AppOptions party_options(const char *name, const char *link) {
    AppOptions options = app_default_options();
    snprintf(options.settings.name, NAME_SIZE, "%s", name);
    options.server = SERVER;
    options.opening = link ? OPEN_ROOM : OPEN_TITLE;
    if (link)
        assert_true(room_place_read(&options.room.place, link, "", &(Error){0}));
    return options;
}

void party_restart(Party *party, int guest, AppOptions options) {
    hang_up(&party->guests[guest]);
    party->guests[guest].rig->outside->settings = options.settings;
    rig_start(party->guests[guest].rig, options);
    party_pass(party, 500);
}

Rig *party_add(Party *party, AppOptions options) {
    Guest *guest = &party->guests[party->count++];
    *guest = (Guest){.party = party, .rig = rig_create(), .delay_ms = 10};
    guest->rig->now = party->now;
    guest->rig->intercepts = intercept;
    guest->rig->context = guest;
    party_restart(party, party->count - 1, options);
    return guest->rig;
}

void party_choose(Party *party, Rig *rig, const char *label) {
    choose(rig, label);
    party_pass(party, 500);
}

void party_await(Party *party, Rig *rig, const char *title) {
    for (int ms = 0; !strstr(view(rig)->title, title) && ms < LONGEST_WAIT_MS; ms += 50)
        party_pass(party, 50);
    assert_contains(view(rig)->title, title);
}
