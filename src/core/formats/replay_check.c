// Checking that a parsed replay is true: first what costs little, and then by running it.
#include "base/memory.h"
#include "formats/replay_reader.h"

#include <stdlib.h>

bool replay_within_effort(ReplayReader *reader, int foods_eaten) {
    const Replay *replay = reader->replay;
    if (replay_effort(&replay->rules, replay->outcome.ticks, foods_eaten) <= MAX_REPLAY_EFFORT)
        return true;
    reader->verdict = REPLAY_TOO_LARGE;
    fail(reader->error, "the replay is too long to check with these twists on this board");
    return blame_field(reader, FIELD_TICKS);
}

// Whether the file says what we would write.
static bool field_holds(ReplayReader *reader, Field field) {
    const char *claimed = reader->values[field].chars;
    char *actual = field_value(reader->replay, field);
    bool holds = actual ? text_matches(claimed, actual) : !claimed;
    if (!holds && field == FIELD_CHECK)
        fail(reader->error,
             "the replay was altered: its settings and turns do not match its check");
    else if (!holds)
        fail(reader->error,
             "the result does not follow from the turns, which give %s %s, not %.40s",
             field_name(field), actual ? actual : "none", claimed);
    free(actual);
    return holds || blame_field(reader, field);
}

static bool daily_holds(ReplayReader *reader) {
    const Replay *replay = reader->replay;
    if (!replay->rules.daily)
        return true;
    Replay *daily = allocate(1, sizeof *daily);
    daily->seed = rules_daily(&daily->rules, replay->rules.daily, replay->rules.version);
    const Rules *a = &replay->rules, *b = &daily->rules;
    bool same = replay->seed == daily->seed && a->mode == b->mode && a->width == b->width &&
                a->height == b->height && a->tick_ms == b->tick_ms && a->foods == b->foods &&
                a->snakes == b->snakes && a->twists == b->twists && a->goal == b->goal &&
                a->version == b->version && !a->has_level;
    free(daily);
    return same || fail(reader->error, "these are not the rules and seed of that day's game") ||
           blame_field(reader, FIELD_DAILY);
}

static bool run(ReplayReader *reader) {
    Replay *replay = reader->replay;
    Playback playback;
    playback_open(&playback, replay);
    bool sound = true;
    while (sound && playback_step(&playback))
        sound =
            !playback.game->eaten_this_tick || replay_within_effort(reader, playback.game->eaten);
    replay->outcome = game_outcome(playback.game);
    if (sound && playback.next_turn < replay->turn_count) {
        fail(reader->error, "turn %lu cannot be made", (unsigned long)playback.next_turn + 1);
        sound = blame_field(reader, FIELD_TURNS);
    }
    playback_close(&playback);
    for (Field field = FIELD_STATUS; sound && field <= FIELD_HASH; field++)
        sound = field_holds(reader, field);
    return sound;
}

bool replay_check(ReplayReader *reader) {
    reader->verdict = REPLAY_FALSE;
    return field_holds(reader, FIELD_CHECK) && daily_holds(reader) && run(reader);
}
