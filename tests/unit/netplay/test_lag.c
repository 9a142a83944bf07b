// Online play must feel like local play on a slow connection.
#include "hands.h"

#include <stdlib.h>

typedef struct {
    int turns, on_their_tick, steps, uneven_steps;
    TwistSet twists;
} Tally;

static bool was_made(const TurnList *made, NotedTurn asked) {
    for (const NotedTurn *turn = made->turns; turn < made->turns + made->count; turn++)
        if (turn->round == asked.round && turn->turn.tick == asked.turn.tick)
            return turn->turn.direction == asked.turn.direction;
    return false;
}

// A turn for a tick that its snake did not live to see has no tick offline either.
static void count_turns(Tally *tally, const Hands *hands, const MatchRecord *record) {
    int snake = hands->party->sight->snake;
    const NotedTurn *asked = hands->asked.turns, *end = asked + hands->asked.count;
    for (int round = 0; round < record->round_count; round++) {
        const Replay *replay = &hands->party->rounds[round];
        assert_int_equal(replay->outcome.hash, record->hashes[round]);
        for (uint32_t lived = ticks_lived(replay, snake); asked < end && asked->round == round;
             asked++) {
            tally->turns += asked->turn.tick < lived;
            tally->on_their_tick += was_made(&record->own_turns[snake], *asked);
        }
    }
    tally->steps += hands->steps;
    tally->uneven_steps += hands->uneven_steps;
}

static void play_match(Tally *tally, uint32_t seed) {
    Network *network = network_create(seed, 1);
    network->one_way = MILLISECONDS(100);
    network->jitter = MILLISECONDS(30);
    const Room *room = network_make_room(network, varied_rules(seed));
    int count = room->rules.snakes;
    Hands *hands = allocate(MAX_SNAKES, sizeof *hands);
    for (int i = 0; i < count; i++) {
        hands[i].presses_twice = true;
        hands_join(&hands[i], network, room->code);
    }
    for (int i = 0; i < count; i++)
        while (hands[i].party->match_count == 0) {
            network_run(network, SECONDS(1));
            assert_int_not_equal(hands[i].party->sight->connection, CONNECTION_ENDED);
        }

    assert_all_agree(hands, room);
    static MatchRecord record;
    read_match(&record, room);
    for (int i = 0; i < count; i++)
        count_turns(tally, &hands[i], &record);
    tally->twists |= room->rules.twists;
    network_destroy(network);
    free(hands);
}

TEST(at_200_ms_with_jitter_99_turns_in_100_land_on_their_offline_tick) {
    Tally tally = {0};
    for (uint32_t seed = 0; seed < MATCHES; seed++)
        play_match(&tally, seed);
    print_message("%d of %d turns on their tick; %d of %d steps uneven\n", tally.on_their_tick,
                  tally.turns, tally.uneven_steps, tally.steps);
    assert_true(tally.turns > 20 * MATCHES);
    assert_true(tally.on_their_tick >= tally.turns - tally.turns / 100);
    // It would be no feat if the game on show had waited for the server.
    assert_true(tally.uneven_steps <= tally.steps / 1000);
    for (int id = 0; id < TWIST_COUNT; id++)
        assert_true(twists_have(tally.twists, id) || twists_any(TWIST_BIT(id), TRAIT_SOLO_ONLY));
}

RUN_TESTS(CASE(at_200_ms_with_jitter_99_turns_in_100_land_on_their_offline_tick))
