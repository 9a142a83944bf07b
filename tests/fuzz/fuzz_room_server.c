// What clients send. The input is a run of messages, which come one to a frame from any of a few
// connections to one room. Beside them sits a real client, which must never be let down.
#include "fuzz.h"

#include "netplay/client.h"
#include "netplay/hall.h"

#include <stdlib.h>
#include <string.h>

enum { STRANGERS = 3, MOST_STEPS = 400 };

typedef struct {
    Hall *hall;
    Time now;
    char code[ROOM_CODE_SIZE];
    Peer strangers[STRANGERS], honest;
    RoomClient *client;
    Text for_client;
} Trial;

static uint64_t count;

// Small, so that the fuzzer can find a token.
static uint64_t count_up(void) {
    return count += 2;
}

static void send_frame(Peer *peer, const void *frame, size_t size) {
    Trial *trial = peer->owner;
    REQUIRE(!peer->is_closed && size > 0 && size <= MAX_SERVER_FRAME);
    if (peer == &trial->honest)
        text_append(&trial->for_client, frame, size);
}

static void close_peer(Peer *peer, Refusal why) {
    (void)peer, (void)why;
}

static bool allows(Peer *peer, Deed deed) {
    (void)peer, (void)deed;
    return true;
}

static void connect_peer(Trial *trial, Peer *peer) {
    static const PeerCalls calls = {send_frame, close_peer, allows};
    *peer = (Peer){.calls = &calls, .owner = trial};
    hall_connect(trial->hall, peer, trial->code, trial->now);
}

static void pass_time(Trial *trial) {
    trial->now += MILLISECONDS(250);
    hall_advance(trial->hall, trial->now);
    REQUIRE(hall_next_wake(trial->hall) > trial->now);
    room_client_receive(trial->client, trial->for_client.chars, trial->for_client.length,
                        trial->now);
    trial->for_client.length = 0;
    room_client_advance(trial->client, trial->now);
    size_t size;
    const void *frame = room_client_take_frame(trial->client, &size);
    if (frame)
        hall_receive(trial->hall, &trial->honest, frame, size, trial->now);
    const RoomSight *sight = room_client_sight(trial->client);
    REQUIRE(sight->connection != CONNECTION_ENDED || sight->refusal == REFUSAL_REMOVED ||
            sight->refusal == REFUSAL_REPLACED);
}

static void hear_strangers(Trial *trial, const uint8_t *data, size_t size) {
    Wire wire = wire_reading(data, size);
    Message message;
    Rules rules;
    for (int step = 0, who = 0; wire.at != wire.end && step < MOST_STEPS; step++) {
        const uint8_t *start = wire.at;
        if (!message_read(&wire, &message, &rules))
            wire.at = wire.end;
        // Each hello comes on a new connection, and a pong stands for a change of speaker.
        bool is_hello = !wire.is_broken && message.kind == MESSAGE_HELLO;
        bool is_pong = !wire.is_broken && message.kind == MESSAGE_PONG;
        who = (who + (is_hello || is_pong)) % STRANGERS;
        Peer *peer = &trial->strangers[who];
        if (is_hello) {
            hall_disconnect(trial->hall, peer, trial->now);
            connect_peer(trial, peer);
        }
        if (!is_pong)
            hall_receive(trial->hall, peer, start, (size_t)(wire.at - start), trial->now);
        if (step == 0)
            room_client_opened(trial->client, trial->now);
        pass_time(trial);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    count = 0;
    Trial trial = {.hall = hall_create((HallOptions){1, .random = count_up})};
    Rules rules = {.width = 12, .height = 8};
    REQUIRE(room_rules_settle(&rules, &(Error){0}));
    memcpy(trial.code, hall_make_room(trial.hall, &rules, (GivenSeed){0}, 0)->code, ROOM_CODE_SIZE);
    trial.client = room_client_create(&(RoomWish){.is_eager = true}, 0);
    room_client_take_dial(trial.client);
    connect_peer(&trial, &trial.honest);
    for (int i = 0; i < STRANGERS; i++)
        connect_peer(&trial, &trial.strangers[i]);

    hear_strangers(&trial, data, size);

    for (int i = 0; i < STRANGERS; i++)
        hall_disconnect(trial.hall, &trial.strangers[i], trial.now);
    hall_disconnect(trial.hall, &trial.honest, trial.now);
    hall_destroy(trial.hall);
    room_client_destroy(trial.client);
    free(trial.for_client.chars);
    return 0;
}
