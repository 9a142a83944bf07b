#include "netplay/message.h"

#include "base/memory.h"
#include "engine/versions.h"
#include "formats/level_file.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(PROTOCOL_VERSION == 1 && NEWEST_RULES == 2,
               "both sides run the game, so new rules need a new version of the protocol");

// Small enough that sums and differences of times cannot overflow.
#define LATEST_TIME (INT64_C(1) << 56)

enum { TURN_BITS = 4, OWN_TURN = 8 };

static int small(Wire *wire, int value, int most) {
    return (int)wire_number(wire, (uint64_t)value, (uint64_t)most);
}

static void whole(Wire *wire, int *value, int most) {
    *value = small(wire, *value, most);
}

static void flag(Wire *wire, bool *value) {
    *value = small(wire, *value, 1);
}

static void word(Wire *wire, uint32_t *value) {
    *value = (uint32_t)wire_number(wire, *value, UINT32_MAX);
}

static void long_word(Wire *wire, uint64_t *value) {
    *value = wire_number(wire, *value, UINT64_MAX);
}

static void moment(Wire *wire, Time *value) {
    *value = (Time)wire_number(wire, (uint64_t)*value, LATEST_TIME);
}

static void seat_kind(Wire *wire, Seat *kind) {
    *kind = (Seat)small(wire, (int)*kind, SEAT_COUNT - 1);
}

// What is not fit to show is no name at all.
static void name(Wire *wire, char text[NAME_SIZE]) {
    Error unused;
    wire_text(wire, text, NAME_SIZE);
    if (!wire->out && text[0] && !check_name(text, &unused))
        text[0] = '\0';
}

static void level(Wire *wire, Level *level) {
    Error unused;
    char *file = wire->out ? level_write(level) : allocate(MAX_CLIENT_FRAME, 1);
    wire_text(wire, file, MAX_CLIENT_FRAME);
    if (!wire->out && !wire->is_broken)
        wire->is_broken = !level_read(level, file, strlen(file), NULL, &unused);
    free(file);
}

static void rules(Wire *wire, Rules *rules) {
    if (!wire->out)
        memset(rules, 0, sizeof *rules);
    rules->mode = (ModeId)small(wire, (int)rules->mode, MODE_COUNT - 1);
    whole(wire, &rules->width, MAX_SIDE);
    whole(wire, &rules->height, MAX_SIDE);
    whole(wire, &rules->tick_ms, MAX_TICK_MS);
    whole(wire, &rules->foods, MAX_FOODS);
    whole(wire, &rules->snakes, MAX_SNAKES);
    whole(wire, &rules->goal, MAX_GOAL);
    rules->twists = (TwistSet)wire_number(wire, rules->twists, (UINT64_C(1) << TWIST_COUNT) - 1);
    flag(wire, &rules->has_level);
    if (rules->has_level)
        level(wire, &rules->level);
}

static void seats(Wire *wire, RoomSeat *seats, int count) {
    for (RoomSeat *seat = seats; seat < seats + count; seat++) {
        flag(wire, &seat->is_taken);
        word(wire, &seat->member);
        seat_kind(wire, &seat->kind);
        name(wire, seat->name);
        flag(wire, &seat->is_ready);
        flag(wire, &seat->is_away);
        whole(wire, &seat->wins, MAX_MATCH_ROUNDS);
    }
}

static void hello(Wire *wire, Hello *hello) {
    word(wire, &hello->version);
    if (!wire->out && hello->version != PROTOCOL_VERSION) {
        wire->at = wire->end;
        return;
    }
    long_word(wire, &hello->token);
    word(wire, &hello->last_round);
    moment(wire, &hello->sent);
    seat_kind(wire, &hello->kind);
    name(wire, hello->name);
}

static void welcome(Wire *wire, Welcome *welcome) {
    wire_text(wire, welcome->code, ROOM_CODE_SIZE);
    wire->is_broken |= !room_code_read(welcome->code, welcome->code);
    long_word(wire, &welcome->token);
    word(wire, &welcome->member);
    word(wire, &welcome->last_round);
}

static void lobby(Wire *wire, Lobby *lobby) {
    lobby->phase = (RoomPhase)small(wire, (int)lobby->phase, ROOM_PHASE_COUNT - 1);
    flag(wire, &lobby->is_quick);
    flag(wire, &lobby->offers_rivals);
    word(wire, &lobby->host);
    whole(wire, &lobby->watcher_count, MAX_ROOM_MEMBERS);
    moment(wire, &lobby->origin);
    whole(wire, &lobby->seat_count, MAX_SNAKES);
    seats(wire, lobby->seats, lobby->seat_count);
}

static void round_start(Wire *wire, RoundStart *round, Rules *its_rules) {
    word(wire, &round->number);
    whole(wire, &round->index, MAX_MATCH_ROUNDS - 1);
    word(wire, &round->seed);
    rules(wire, its_rules);
    seats(wire, round->seats, its_rules->snakes);
}

// Four bits for each snake: 0 for no turn, or else its direction plus one, and perhaps OWN_TURN.
static void tick(Wire *wire, PlayedTick *tick) {
    int all = 0;
    for (int i = 0; i < MAX_SNAKES; i++)
        all |= (((int)tick->turns[i] + 1) % (DIR_NONE + 1) | tick->is_own[i] * OWN_TURN)
               << i * TURN_BITS;
    whole(wire, &all, UINT16_MAX);
    for (int i = 0; i < MAX_SNAKES; i++, all >>= TURN_BITS) {
        wire->is_broken |= all % OWN_TURN > DIR_NONE;
        tick->turns[i] = (Direction)((all % OWN_TURN + DIR_NONE) % (DIR_NONE + 1));
        tick->is_own[i] = all & OWN_TURN;
    }
    int check = small(wire, tick->has_hash + tick->ends_round, 2);
    tick->has_hash = check > 0;
    tick->ends_round = check > 1;
    if (tick->has_hash)
        long_word(wire, &tick->hash);
}

static void turn(Wire *wire, StampedTurn *turn) {
    word(wire, &turn->tick);
    turn->direction = (Direction)small(wire, (int)turn->direction, DIR_LEFT);
}

static void carry(Wire *wire, Message *message) {
    message->kind = (MessageKind)small(wire, (int)message->kind, MESSAGE_KIND_COUNT - 1);
    switch (message->kind) {
    case MESSAGE_HELLO:
        hello(wire, &message->hello);
        break;
    case MESSAGE_PING:
    case MESSAGE_PONG:
        moment(wire, &message->ping.sent);
        if (message->kind == MESSAGE_PONG)
            moment(wire, &message->ping.answered);
        break;
    case MESSAGE_TURN:
        word(wire, &message->turn.round);
        turn(wire, &message->turn.stamped);
        break;
    case MESSAGE_READY:
        flag(wire, &message->is_ready);
        break;
    case MESSAGE_NAME:
        name(wire, message->name);
        break;
    case MESSAGE_SEAT:
        whole(wire, &message->seat.index, MAX_SNAKES - 1);
        message->seat.kind = (Seat)small(wire, (int)message->seat.kind, SEAT_HARD);
        word(wire, &message->seat.member);
        break;
    case MESSAGE_RULES:
        flag(wire, &message->seed.is_given);
        word(wire, &message->seed.value);
        rules(wire, message->rules);
        break;
    case MESSAGE_REFUSED:
        message->refusal = (Refusal)small(wire, (int)message->refusal, REFUSAL_BAD_RULES);
        break;
    case MESSAGE_WELCOME:
        welcome(wire, &message->welcome);
        break;
    case MESSAGE_LOBBY:
        lobby(wire, &message->lobby);
        break;
    case MESSAGE_ROUND:
        round_start(wire, &message->round, message->rules);
        break;
    case MESSAGE_TICK:
        tick(wire, &message->tick);
        break;
    default:
        break;
    }
}

void message_write(Text *out, Message message) {
    carry(&(Wire){.out = out}, &message);
}

bool message_read(Wire *wire, Message *message, Rules *rules) {
    if (wire->at == wire->end)
        return false;
    memset(message, 0, sizeof *message);
    message->rules = rules;
    carry(wire, message);
    return !wire->is_broken;
}
