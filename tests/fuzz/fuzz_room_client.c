// What a server sends. The input is a run of messages, which come one to a frame, with time, keys
// and broken connections between them.
#include "fuzz.h"

#include "netplay/client.h"
#include "netplay/message.h"

static void check_round(void *context, const FinishedRound *round) {
    (void)context;
    require_round_trip(round->replay);
}

static void check_sight(const RoomSight *sight) {
    for (int i = 0; i < MAX_SNAKES; i++) {
        require_clean(sight->lobby.seats[i].name);
        require_clean(sight->round_seats[i].name);
    }
    REQUIRE(sight->seat < sight->lobby.seat_count);
    REQUIRE(!sight->game || sight->snake < sight->game->snake_count);
    for (int i = 0; sight->game && i < sight->game->snake_count; i++)
        REQUIRE(sight->game->snakes[i].alive || !sight->confirmed->snakes[i].alive);
}

static void serve(RoomClient *client, Time now) {
    room_client_advance(client, now);
    if (room_client_take_dial(client))
        room_client_opened(client, now);
    room_client_take_frame(client, &(size_t){0});
    REQUIRE(room_client_next_wake(client) > now);
    check_sight(room_client_sight(client));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    RoomClient *client = room_client_create(&(RoomWish){.listener.finished = check_round}, 0);
    Wire wire = wire_reading(data, size);
    Message message;
    Rules rules;
    for (Time now = 0; wire.at != wire.end; now += MILLISECONDS(60)) {
        serve(client, now);
        const uint8_t *start = wire.at;
        if (!message_read(&wire, &message, &rules))
            wire.at = wire.end;
        // A client's own kinds stand for what happens at its end.
        if (!wire.is_broken && message.kind == MESSAGE_TURN)
            room_client_steer(client, message.turn.stamped.direction);
        else if (!wire.is_broken && message.kind == MESSAGE_LEAVE)
            room_client_closed(client, now);
        else
            room_client_receive(client, start, (size_t)(wire.at - start), now);
        check_sight(room_client_sight(client));
    }
    room_client_destroy(client);
    return 0;
}
