#include "hands.h"
#include "engine/hash.h"

#include <stdlib.h>
#include <string.h>

static void note(TurnList *list, int round, StampedTurn turn) {
    assert_true(list->count < MAX_NOTED_TURNS);
    list->turns[list->count++] = (NotedTurn){round, turn};
}

static Direction choose(const Game *game, int snake, uint32_t *seed) {
    Direction heading = game->snakes[snake].heading, side = heading ^ (roll(seed, 2) ? 1 : 3);
    Point head = board_point(&game->board, snake_cell(&game->snakes[snake], 0));
    Point food = game->item_count ? board_point(&game->board, game->items[0].cell) : head;
    Point ahead = point_step(head, heading);
    bool nears =
        abs(ahead.x - food.x) + abs(ahead.y - food.y) < abs(head.x - food.x) + abs(head.y - food.y);
    if (nears && !game_blocks(game, snake, heading))
        return DIR_NONE;
    if (!nears && (side % 2 ? food.x != head.x : food.y != head.y))
        side = side % 2 ? (food.x > head.x ? DIR_RIGHT : DIR_LEFT)
                        : (food.y > head.y ? DIR_DOWN : DIR_UP);
    return game_blocks(game, snake, side) ? opposite(side) : side;
}

static void press(Hands *hands, Direction turn) {
    Party *party = hands->party;
    const RoomSight *sight = party->sight;
    if (hands->presses_twice)
        turn_queue_push(&hands->offline, sight->game, sight->snake, turn);
    else if (sight->next_turn == DIR_NONE && game_takes_turn(sight->game, sight->snake, turn))
        note(&hands->asked, party->round_count, (StampedTurn){sight->game->tick, turn});
    else
        return;
    room_client_steer(party->client, turn);
    hands->could_turn = game_can_turn(sight->game, sight->snake);
}

static void act(Party *party) {
    Hands *hands = party->listener.context;
    const RoomSight *sight = party->sight;
    uint32_t *seed = &party->network->seed;
    party->act_at = TIME_NEVER;
    if (sight->next_tick == TIME_NEVER || !sight->game->snakes[sight->snake].alive)
        return;
    Direction turn = choose(sight->game, sight->snake, seed);
    if (turn == DIR_NONE)
        return;
    press(hands, turn);
    if (roll(seed, 10) == 0)
        press(hands, opposite(sight->game->snakes[sight->snake].heading));
}

static void on_began(void *context, const Game *game) {
    (void)game;
    Hands *hands = context;
    hands->offline.count = 0;
    hands->party->act_at = hands->party->network->now + SECONDS(1);
}

// As the app does offline.
static void make_offline_turn(Hands *hands, const Game *game, int snake) {
    TurnQueue *queue = &hands->offline;
    if (queue->count > 0 && hands->could_turn) {
        note(&hands->asked, hands->party->round_count,
             (StampedTurn){game->tick - 1, queue->turns[0]});
        memmove(queue->turns, queue->turns + 1, (size_t)--queue->count * sizeof(Direction));
    }
    if (game->snakes[snake].events & EVENT_FLIPPED)
        queue->count = 0;
    hands->could_turn = game_can_turn(game, snake);
}

static void on_stepped(void *context, const Game *game, Time now) {
    Hands *hands = context;
    Network *network = hands->party->network;
    Time interval = MILLISECONDS(game->tick_ms);
    make_offline_turn(hands, game, hands->party->sight->snake);
    hands->steps++;
    hands->uneven_steps +=
        game->tick > 1 && llabs(now - hands->stepped_at - interval) > interval / 3;
    hands->stepped_at = now;
    hands->party->act_at = network->now + roll(&network->seed, (int)interval);
}

void hands_join(Hands *hands, Network *network, const char *code) {
    RoomWish wish = {.is_eager = true, .listener = {hands, on_began, on_stepped, NULL, NULL}};
    text_clean(wish.ticket.code, ROOM_CODE_SIZE, code);
    hands->party = party_join_with(network, wish);
    hands->party->act = act;
}

void read_match(MatchRecord *record, const Room *room) {
    memset(record, 0, sizeof *record);
    Wire wire = wire_reading(room->referee.log.chars, room->referee.log.length);
    Message message;
    Rules rules;
    for (uint32_t tick = 0; message_read(&wire, &message, &rules);) {
        if (message.kind == MESSAGE_ROUND) {
            tick = 0;
            continue;
        }
        for (int i = 0; i < MAX_SNAKES; i++)
            if (message.tick.is_own[i])
                note(&record->own_turns[i], record->round_count,
                     (StampedTurn){tick, message.tick.turns[i]});
        if (message.tick.ends_round)
            record->hashes[record->round_count++] = message.tick.hash;
        tick++;
    }
    assert_false(wire.is_broken);
}

void assert_all_agree(const Hands *hands, const Room *room) {
    for (int i = 0; i < room->rules.snakes; i++)
        assert_int_equal(game_full_hash(hands[i].party->sight->confirmed),
                         game_full_hash(room->referee.round.game));
}

uint32_t ticks_lived(const Replay *round, int snake) {
    if (round->outcome.snakes[snake].cause == CAUSE_NONE)
        return round->outcome.ticks;
    Playback playback;
    playback_open(&playback, round);
    while (playback.game->snakes[snake].alive)
        assert_true(playback_step(&playback));
    uint32_t ticks = playback.game->tick;
    playback_close(&playback);
    return ticks;
}

Rules varied_rules(uint32_t seed) {
    TwistSet first = playable_twists(TWIST_BIT(seed % TWIST_COUNT), 2);
    Rules rules = {.mode = roll(&seed, 4) ? MODE_CLASSIC : MODE_ARENA, .width = 16, .height = 12};
    rules.snakes = roll(&seed, 3) ? 2 : 3 + roll(&seed, 2);
    rules.tick_ms = roll(&seed, 2) ? 125 : 60 + roll(&seed, 140);
    rules.goal = 3 + roll(&seed, 3);
    rules.foods = 1 + roll(&seed, 3);
    rules.twists = first | playable_twists(roll_twists(&seed, 12) & ~twists_refused_by(first), 2);
    return rules;
}

void assert_is_sound(const Replay *round) {
    char *text = replay_write(round);
    Replay read;
    Error error = {""};
    ReplayVerdict verdict = replay_read(&read, text, strlen(text), &error);
    assert_string_equal(error.text, "");
    assert_int_equal(verdict, REPLAY_SOUND);
    replay_release(&read);
    free(text);
}
