#include "network.h"

#include "engine/random.h"

#include <stdlib.h>
#include <string.h>

typedef enum { PACKET_OPEN, PACKET_FRAME, PACKET_CLOSE } PacketKind;

struct Packet {
    Packet *next;
    Time at;
    PacketKind kind;
    size_t size;
    char bytes[];
};

static uint32_t random_seed, random_count;

static uint64_t seeded_random(void) {
    return random_key(random_seed, STREAM_FOOD, random_count++);
}

static void post(Cable *cable, Lane *lane, PacketKind kind, const void *bytes, size_t size) {
    Network *network = cable->network;
    if (cable->is_cut)
        return;
    Packet *packet = allocate(1, sizeof *packet + size);
    Time jitter = roll(&network->seed, 2 * (int)network->jitter + 1) - network->jitter;
    *packet = (Packet){NULL, network->now + network->one_way + jitter, kind, size};
    if (size > 0)
        memcpy(packet->bytes, bytes, size);
    *(lane->first ? &lane->last->next : &lane->first) = packet;
    lane->last = packet;
}

static Packet *take(Lane *lane) {
    Packet *packet = lane->first;
    lane->first = packet->next;
    return packet;
}

static Time arrival(const Cable *cable, const Lane *lane) {
    return lane->first ? MAX(lane->first->at, cable->party->stalled_until) : TIME_NEVER;
}

static void lose_packets(Cable *cable) {
    while (cable->up.first)
        free(take(&cable->up));
    while (cable->down.first)
        free(take(&cable->down));
}

static void send_down(Peer *peer, const void *frame, size_t size) {
    Cable *cable = peer->owner;
    assert_in_range(size, 1, MAX_SERVER_FRAME);
    post(cable, &cable->down, PACKET_FRAME, frame, size);
}

static void close_down(Peer *peer, Refusal why) {
    (void)why;
    Cable *cable = peer->owner;
    post(cable, &cable->down, PACKET_CLOSE, NULL, 0);
}

static bool allows(Peer *peer, Deed deed) {
    Network *network = ((Cable *)peer->owner)->network;
    int *left = deed == DEED_MAKE_ROOM ? &network->rooms_allowed : &network->misses_allowed;
    bool is_allowed = *left > 0;
    *left -= is_allowed && deed != DEED_HIT_CODE;
    return is_allowed;
}

Network *network_create(uint32_t seed, size_t most_rooms) {
    Network *network = allocate(1, sizeof *network);
    network->hall = hall_create((HallOptions){most_rooms, .random = seeded_random});
    network->seed = random_seed = seed;
    random_count = 0;
    network->one_way = MILLISECONDS(20);
    network->misses_allowed = network->rooms_allowed = 100;
    return network;
}

static void leave_hall(Cable *cable) {
    if (cable->is_in_hall)
        hall_disconnect(cable->network->hall, &cable->peer, cable->network->now);
    cable->is_in_hall = false;
}

void network_destroy(Network *network) {
    for (int i = 0; i < network->cable_count; i++)
        leave_hall(network->cables[i]);
    for (int i = 0; i < network->cable_count; i++) {
        lose_packets(network->cables[i]);
        free(network->cables[i]);
    }
    for (Party *party = network->parties; party < network->parties + MAX_PARTIES; party++) {
        room_client_destroy(party->client);
        for (int i = 0; i < party->round_count; i++)
            replay_release(&party->rounds[i]);
    }
    hall_destroy(network->hall);
    free(network);
}

const Room *network_make_room(Network *network, Rules rules) {
    assert_true(room_rules_settle(&rules, &(Error){0}));
    return hall_make_room(network->hall, &rules, (GivenSeed){0}, network->now);
}

Time party_now(const Party *party) {
    Time now = party->network->now;
    return party->offset + now + now * party->drift_ppm / 1000000;
}

static Time party_next_wake(const Party *party) {
    Time wake = party->client ? room_client_next_wake(party->client) : TIME_NEVER;
    if (wake != TIME_NEVER)
        wake = party->network->now + MAX(wake - party_now(party), 1);
    return MIN(wake, party->act_at);
}

static void on_began(void *context, const Game *game) {
    const RoomListener *listener = &((Party *)context)->listener;
    if (listener->began)
        listener->began(listener->context, game);
}

static void on_stepped(void *context, const Game *game, Time now) {
    const Party *party = context;
    for (int i = 0; i < game->snake_count; i++)
        assert_int_equal(game->snakes[i].alive, party->sight->confirmed->snakes[i].alive);
    assert_int_equal(game->status, party->sight->confirmed->status);
    if (party->listener.stepped)
        party->listener.stepped(party->listener.context, game, now);
}

static void on_finished(void *context, const FinishedRound *round) {
    Party *party = context;
    assert_true(party->round_count < COUNT_OF(party->rounds));
    replay_copy(&party->rounds[party->round_count++], round->replay);
    party->match_count += round->ends_match;
}

static void hang_up(Party *party) {
    if (party->cable)
        post(party->cable, &party->cable->up, PACKET_CLOSE, NULL, 0);
    party->cable = NULL;
}

static void dial(Party *party) {
    static const PeerCalls calls = {send_down, close_down, allows};
    Network *network = party->network;
    hang_up(party);
    assert_true(network->cable_count < MAX_CABLES);
    Cable *cable = party->cable = network->cables[network->cable_count++] =
        allocate(1, sizeof *cable);
    *cable = (Cable){network, party, .peer = {.calls = &calls, .owner = cable}};
    text_clean(cable->target, sizeof cable->target, party->sight->ticket.code);
    bool is_offline = network->now < party->offline_until;
    post(cable, is_offline ? &cable->down : &cable->up, is_offline ? PACKET_CLOSE : PACKET_OPEN,
         NULL, 0);
}

// What a front end does after any call.
static void serve(Party *party) {
    if (!party->client)
        return;
    room_client_advance(party->client, party_now(party));
    if (room_client_take_dial(party->client))
        dial(party);
    size_t size;
    const void *frame = room_client_take_frame(party->client, &size);
    if (frame && party->cable)
        post(party->cable, &party->cable->up, PACKET_FRAME, frame, size);
    if (party->sight->connection == CONNECTION_ENDED)
        hang_up(party);
}

Party *party_join_with(Network *network, RoomWish wish) {
    assert_true(network->party_count < MAX_PARTIES);
    Party *party = &network->parties[network->party_count++];
    party->network = network;
    party->offset = MILLISECONDS(roll(&network->seed, 1000000000));
    party->drift_ppm = roll(&network->seed, 401) - 200;
    party->act_at = TIME_NEVER;
    party->listener = wish.listener;
    wish.listener = (RoomListener){party, on_began, on_stepped, NULL, on_finished};
    party->client = room_client_create(&wish, party_now(party));
    party->sight = room_client_sight(party->client);
    return party;
}

Party *party_join(Network *network, const char *code, const char *name) {
    RoomWish wish = {.name = name};
    text_clean(wish.ticket.code, ROOM_CODE_SIZE, code);
    Party *party = party_join_with(network, wish);
    network_run(network, 10 * network->one_way);
    return party;
}

void party_cut(Party *party, bool is_noticed) {
    Cable *cable = party->cable;
    if (!cable)
        return;
    lose_packets(cable);
    if (is_noticed) {
        post(cable, &cable->up, PACKET_CLOSE, NULL, 0);
        post(cable, &cable->down, PACKET_CLOSE, NULL, 0);
    }
    cable->is_cut = true;
}

void party_vanish(Party *party) {
    hang_up(party);
    room_client_destroy(party->client);
    party->client = NULL;
    party->sight = NULL;
    party->act_at = TIME_NEVER;
}

static void deliver_up(Cable *cable, const Packet *packet) {
    Network *network = cable->network;
    if (packet->kind == PACKET_OPEN) {
        hall_connect(network->hall, &cable->peer, cable->target, network->now);
        cable->is_in_hall = true;
        post(cable, &cable->down, PACKET_OPEN, NULL, 0);
    } else if (packet->kind == PACKET_CLOSE) {
        leave_hall(cable);
    } else if (cable->is_in_hall) {
        hall_receive(network->hall, &cable->peer, packet->bytes, packet->size, network->now);
    }
}

static void deliver_down(Cable *cable, const Packet *packet) {
    Party *party = cable->party;
    if (party->cable != cable)
        return;
    party->bytes_received += packet->size;
    if (packet->kind == PACKET_OPEN) {
        room_client_opened(party->client, party_now(party));
    } else if (packet->kind == PACKET_FRAME) {
        room_client_receive(party->client, packet->bytes, packet->size, party_now(party));
    } else {
        room_client_closed(party->client, party_now(party));
        hang_up(party);
    }
    serve(party);
}

static void deliver(Cable *cable, Lane *lane) {
    while (arrival(cable, lane) <= cable->network->now) {
        Packet *packet = take(lane);
        (lane == &cable->up ? deliver_up : deliver_down)(cable, packet);
        free(packet);
    }
}

static void step_no_further(Network *network, Time end) {
    Time next = hall_next_wake(network->hall), wakes[MAX_PARTIES] = {0};
    for (int i = 0; i < network->party_count; i++) {
        wakes[i] = party_next_wake(&network->parties[i]);
        next = MIN(next, wakes[i]);
    }
    for (Cable **cable = network->cables; cable < network->cables + network->cable_count; cable++) {
        Time up = arrival(*cable, &(*cable)->up), down = arrival(*cable, &(*cable)->down);
        next = MIN(next, MIN(up, down));
    }
    network->now = CLAMP(next, network->now, end);
    for (int i = 0; i < network->cable_count; i++) {
        deliver(network->cables[i], &network->cables[i]->up);
        deliver(network->cables[i], &network->cables[i]->down);
    }
    hall_advance(network->hall, network->now);
    for (int i = 0; i < network->party_count; i++) {
        Party *party = &network->parties[i];
        if (wakes[i] > network->now)
            continue;
        if (party->act_at <= network->now)
            party->act(party);
        serve(party);
    }
}

// The test may have called a client since.
static void serve_all(Network *network) {
    for (int i = 0; i < network->party_count; i++)
        serve(&network->parties[i]);
}

void network_step(Network *network) {
    serve_all(network);
    step_no_further(network, network->now + SECONDS(1));
}

void network_run(Network *network, Time length) {
    serve_all(network);
    for (Time end = network->now + length; network->now < end;)
        step_no_further(network, end);
}
