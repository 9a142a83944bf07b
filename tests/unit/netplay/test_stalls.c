// Stalls and broken connections lose nothing.
#include "hands.h"

#include <stdlib.h>

// The longest that a turn can be held up here: a stall, a dead socket and another stall.
#define LONGEST_HOLD SECONDS(10)

typedef struct {
    int turns, late_turns, stalls, cuts;
    TwistSet twists;
} Tally;

// One mishap at a time for each party, and mostly while it plays.
static void cause_trouble(Tally *tally, Party *party, Time *calm_until) {
    Network *network = party->network;
    const RoomSight *sight = party->sight;
    bool is_playing = sight->game && sight->game->tick > 0 && sight->next_tick != TIME_NEVER;
    if (!sight->ticket.token || network->now < *calm_until ||
        sight->connection == CONNECTION_REOPENING || roll(&network->seed, is_playing ? 10 : 100))
        return;
    int kind = roll(&network->seed, 5);
    if (kind < 3)
        party->stalled_until = network->now + MILLISECONDS(1 + roll(&network->seed, 2000));
    else
        party_cut(party, kind == 3);
    *calm_until =
        MAX(party->stalled_until, network->now + (kind == 4 ? SECONDS(5) : 0)) + SECONDS(1);
    *(kind < 3 ? &tally->stalls : &tally->cuts) += 1;
}

// What the server made is what was asked for, in its order, until the snake's round ended.
static void check_round(Tally *tally, const Hands *hands, const TurnList *all_made, int round) {
    const Replay *replay = &hands->party->rounds[round];
    const NotedTurn *made = all_made->turns, *end = made + all_made->count;
    while (made < end && made->round < round)
        made++;
    for (const NotedTurn *asked = hands->asked.turns;
         asked < hands->asked.turns + hands->asked.count; asked++) {
        if (asked->round == round && made < end && made->round == round) {
            assert_int_equal(made->turn.direction, asked->turn.direction);
            assert_true(made->turn.tick >= asked->turn.tick);
            tally->turns++;
            tally->late_turns += made++->turn.tick > asked->turn.tick;
        } else if (asked->round == round) {
            int64_t waited =
                (int64_t)ticks_lived(replay, hands->party->sight->snake) - asked->turn.tick;
            assert_true(MILLISECONDS(waited * replay->rules.tick_ms) < LONGEST_HOLD);
            return;
        }
    }
    assert_true(made == end || made->round > round);
}

static void play_match(Tally *tally, uint32_t seed) {
    Network *network = network_create(seed, 1);
    network->one_way = MILLISECONDS(30 + roll(&network->seed, 71));
    network->jitter = MILLISECONDS(30);
    const Room *room = network_make_room(network, varied_rules(seed));
    int count = room->rules.snakes;
    Hands *hands = allocate(MAX_SNAKES, sizeof *hands);
    Time calm_until[MAX_SNAKES] = {0};
    for (int i = 0; i < count; i++)
        hands_join(&hands[i], network, room->code);
    for (int done = 0; done < count;) {
        network_run(network, MILLISECONDS(250));
        for (int i = done = 0; i < count; i++) {
            assert_int_not_equal(hands[i].party->sight->connection, CONNECTION_ENDED);
            cause_trouble(tally, hands[i].party, &calm_until[i]);
            done += hands[i].party->match_count;
        }
    }

    assert_all_agree(hands, room);
    static MatchRecord record;
    read_match(&record, room);
    for (Hands *one = hands; one < hands + count; one++) {
        assert_int_equal(one->party->round_count, record.round_count);
        for (int round = 0; round < record.round_count; round++) {
            assert_int_equal(one->party->rounds[round].outcome.hash, record.hashes[round]);
            check_round(tally, one, &record.own_turns[one->party->sight->snake], round);
        }
    }
    assert_is_sound(&hands->party->rounds[0]);
    tally->twists |= room->rules.twists;
    network_destroy(network);
    free(hands);
}

TEST(no_turn_is_lost_or_doubled_and_everyone_ends_on_the_servers_hash) {
    Tally tally = {0};
    for (uint32_t seed = 0; seed < MATCHES; seed++)
        play_match(&tally, seed);
    print_message("%d turns, %d of them late, through %d stalls and %d broken connections\n",
                  tally.turns, tally.late_turns, tally.stalls, tally.cuts);
    assert_true(tally.late_turns > MATCHES && tally.stalls > MATCHES && tally.cuts > MATCHES);
    for (int id = 0; id < TWIST_COUNT; id++)
        assert_true(twists_have(tally.twists, id) || twists_any(TWIST_BIT(id), TRAIT_SOLO_ONLY));
}

RUN_TESTS(CASE(no_turn_is_lost_or_doubled_and_everyone_ends_on_the_servers_hash))
