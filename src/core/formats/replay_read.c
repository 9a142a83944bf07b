// Reading a replay, from the cheapest test to the dearest: gather its fields,
// parse them, compare the check, and only then run the game.
#include "base/memory.h"
#include "engine/versions.h"
#include "formats/level_file.h"
#include "formats/lines.h"
#include "formats/pack.h"
#include "formats/replay_fields.h"
#include "formats/values.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WINS = 9999 };

typedef struct {
    Replay *replay;
    Error *error;
    Text values[FIELD_COUNT];
    int lines[FIELD_COUNT]; // 0 for a field that the file lacks
    int last_line;
    ReplayVerdict verdict; // if it is refused now
} ReplayReader;

static bool blame(const ReplayReader *reader, Field field) {
    return blame_line(reader->error,
                      reader->lines[field] ? reader->lines[field] : reader->last_line);
}

static bool check_version(Field field, const char *value, Error *error) {
    uint32_t version = 0, known = field == FIELD_VERSION ? REPLAY_VERSION : NEWEST_RULES;
    if (!parse_number(value, 1, UINT32_MAX, &version, error))
        return false;
    if (version > known)
        return fail(error,
                    "this replay is from a newer version of Snake (%s %s); update to open it",
                    field == FIELD_VERSION ? "format" : "rules", value);
    return true;
}

// Adds a line to the field that it opens, or else to the open one.
static bool gather_line(ReplayReader *reader, char *line, int *field) {
    char *key, *value = line;
    if (split_field(line, ':', &key, &value)) {
        if (!parse_choice(key, N_("'%.40s' is not part of a replay; use %s"), field_name,
                          FIELD_COUNT, field, reader->error))
            return false;
        if (reader->lines[*field])
            return fail(reader->error, "'%s' appears twice", field_name(*field));
        reader->lines[*field] = reader->last_line;
        if (*field <= FIELD_RULES && !check_version(*field, value, reader->error))
            return false;
    } else if (!field_is_folded(*field) && *field != FIELD_TWIST) {
        return fail(reader->error, "'%.40s' is not a 'key: value' line", line);
    }
    text_append(&reader->values[*field], value, strlen(value));
    return true;
}

static bool opens_replay(const char *line) {
    char start[sizeof "snake replay"];
    text_clean(start, sizeof start, line + strspn(line, " \t"));
    return text_matches(start, field_name(FIELD_VERSION));
}

static bool gather(ReplayReader *reader, Lines *lines) {
    char *line = lines_next(lines);
    reader->last_line = lines->number;
    if (!line || !opens_replay(line))
        return fail(reader->error, "this is not a replay, which begins 'snake replay: 1'");
    // A line of turns may happen to spell "end".
    for (int field = FIELD_VERSION; field_is_folded(field) || !text_matches(trim(line), "end");) {
        char *next = lines_next(lines);
        if (!next)
            return fail(reader->error, "the replay is cut short: its last line must be 'end'");
        if (!gather_line(reader, trim(line), &field))
            return false;
        line = next;
        reader->last_line = lines->number;
    }
    if (!lines_next(lines))
        return true;
    reader->last_line = lines->number;
    return fail(reader->error, "nothing may follow the line 'end'");
}

static const char *seat_name_at(int seat) {
    return seat_name((Seat)seat);
}

static bool parse_seats(Replay *replay, char *words, Error *error) {
    int count = 0, seat = 0;
    for (const char *word; *(word = take_word(&words)) && count <= MAX_SNAKES; count++) {
        if (!parse_choice(word, N_("'%.40s' is not a seat; use %s"), seat_name_at, SEAT_COUNT,
                          &seat, error))
            return false;
        replay->seats[MIN(count, MAX_SNAKES - 1)] = (Seat)seat;
    }
    replay->rules.snakes = count;
    return (count >= 2 && count <= MAX_SNAKES) ||
           fail(error, "a versus round has 2 to %d seats", MAX_SNAKES);
}

static bool parse_wins(Replay *replay, char *words, Error *error) {
    for (int i = 0; i < replay->rules.snakes; i++) {
        uint32_t wins = 0;
        if (!parse_number(take_word(&words), 0, MAX_WINS, &wins, error))
            return false;
        replay->wins[i] = (int)wins;
    }
    return (replay->rules.snakes > 1 && !*take_word(&words)) ||
           fail(error, "'wins' has one number for each of the seats");
}

static bool parse_level(Rules *rules, const char *packed, Error *error) {
    char *file = unpack(packed, MAX_LEVEL_BYTES);
    if (!file)
        return fail(error, "the level was altered");
    rules->has_level = level_read(&rules->level, file, strlen(file), NULL, error);
    free(file);
    if (!rules->has_level)
        return fail(error, "in the level, %s", error->text);
    return (rules->width == rules->level.width && rules->height == rules->level.height) ||
           fail(error, "the level is not of the size that the replay gives");
}

static bool parse_turns(Replay *replay, const char *text, Error *error) {
    static const char letters[] = TURN_LETTERS;
    uint64_t slot = 0, skipped = 0, snakes = (uint64_t)replay->rules.snakes;
    replay->turn_capacity = strlen(text);
    replay->turns = allocate(replay->turn_capacity, sizeof(Turn));
    for (; *text; text++) {
        const char *letter = strchr(letters, *text);
        if (letter)
            slot += skipped * LETTER_SKIPS + (uint64_t)(letter - letters) % LETTER_SKIPS;
        else if (*text < '0' || *text > '9' || !text[1])
            return fail(error, "the turns are letters, each perhaps after a number");
        skipped = letter ? 0 : skipped * 10 + (uint64_t)(*text - '0');
        if ((slot + skipped) / snakes >= MAX_REPLAY_TICKS)
            return fail(error, "a turn comes after the last tick that a replay can have");
        if (letter) {
            replay->turns[replay->turn_count++] =
                (Turn){(uint32_t)(slot / snakes), (uint8_t)(slot % snakes),
                       (uint8_t)((letter - letters) / LETTER_SKIPS)};
            slot++;
        }
    }
    return true;
}

static bool parse_field(Replay *replay, Field field, char *value, Error *error) {
    int by_program = 0;
    if (field >= FIELD_MODE && field <= FIELD_TWIST)
        return parse_rule(&replay->rules, field_name(field), value, error);
    switch (field) {
    case FIELD_RULES: // checked when it was gathered
        replay->rules.version = (int)strtol(value, NULL, 10);
        return true;
    case FIELD_SEED:
        return parse_number(value, 0, UINT32_MAX, &replay->seed, error);
    case FIELD_DAILY:
        return parse_date(value, &replay->rules.daily, error);
    case FIELD_PLAYER:
        if (!parse_choice(value, N_("'%.40s' is not a player; use %s"), player_name, 2, &by_program,
                          error))
            return false;
        replay->by_program = by_program;
        return true;
    case FIELD_SEATS:
        return parse_seats(replay, value, error);
    case FIELD_WINS:
        return parse_wins(replay, value, error);
    case FIELD_LEVEL:
        return parse_level(&replay->rules, value, error);
    case FIELD_TURNS:
        return parse_turns(replay, value, error);
    default:
        return true;
    }
}

static bool parse(ReplayReader *reader) {
    Replay *replay = reader->replay;
    replay->rules.snakes = 1;
    for (Field field = 0; field < FIELD_COUNT; field++) {
        char *value = reader->values[field].chars;
        if (!value && replay_has_field(replay, field))
            return fail(reader->error, "the replay lacks its '%s' line", field_name(field)) ||
                   blame(reader, field);
        if (value && !parse_field(replay, field, value, reader->error))
            return blame(reader, field);
    }
    rules_settle(&replay->rules);
    return rules_check(&replay->rules, reader->error) || blame(reader, FIELD_MODE);
}

static bool within_effort(ReplayReader *reader, int foods_eaten) {
    const Replay *replay = reader->replay;
    if (replay_effort(&replay->rules, replay->outcome.ticks, foods_eaten) <= MAX_REPLAY_EFFORT)
        return true;
    reader->verdict = REPLAY_TOO_LARGE;
    fail(reader->error, "the replay is too long to check with these twists on this board");
    return blame(reader, FIELD_TICKS);
}

static bool parse_ticks(ReplayReader *reader) {
    uint32_t *ticks = &reader->replay->outcome.ticks;
    if (!parse_number(reader->values[FIELD_TICKS].chars, 0, UINT32_MAX, ticks, reader->error))
        return blame(reader, FIELD_TICKS);
    if (*ticks <= MAX_REPLAY_TICKS)
        return within_effort(reader, 0);
    reader->verdict = REPLAY_TOO_LARGE;
    fail(reader->error, "the replay is too long; one has at most %d ticks", MAX_REPLAY_TICKS);
    return blame(reader, FIELD_TICKS);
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
    return holds || blame(reader, field);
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
                a->snakes == b->snakes && a->twists == b->twists && !a->has_level;
    free(daily);
    return same || fail(reader->error, "these are not the rules and seed of that day's game") ||
           blame(reader, FIELD_DAILY);
}

static bool run(ReplayReader *reader) {
    Replay *replay = reader->replay;
    Playback playback;
    playback_open(&playback, replay);
    bool sound = true;
    while (sound && playback_step(&playback))
        sound = !playback.game->eaten_this_tick || within_effort(reader, playback.game->eaten);
    replay->outcome = game_outcome(playback.game);
    if (sound && playback.next_turn < replay->turn_count) {
        fail(reader->error, "turn %lu cannot be made", (unsigned long)playback.next_turn + 1);
        sound = blame(reader, FIELD_TURNS);
    }
    playback_close(&playback);
    for (Field field = FIELD_STATUS; sound && field <= FIELD_HASH; field++)
        sound = field_holds(reader, field);
    return sound;
}

static bool read_all(ReplayReader *reader, const char *bytes, size_t size) {
    Lines lines;
    if (!lines_open(&lines, bytes, size, reader->error))
        return false;
    bool gathered = gather(reader, &lines) || blame_line(reader->error, reader->last_line);
    lines_close(&lines);
    if (!gathered || !parse(reader) || !parse_ticks(reader))
        return false;
    reader->verdict = REPLAY_FALSE;
    return field_holds(reader, FIELD_CHECK) && daily_holds(reader) && run(reader);
}

ReplayVerdict replay_read(Replay *replay, const char *bytes, size_t size, Error *error) {
    memset(replay, 0, sizeof *replay);
    if (size > MAX_REPLAY_BYTES) {
        fail(error, "the file is too large; a replay is at most %d MB", MAX_REPLAY_BYTES >> 20);
        return REPLAY_TOO_LARGE;
    }
    ReplayReader reader = {.replay = replay, .error = error, .verdict = REPLAY_MALFORMED};
    bool sound = read_all(&reader, bytes, size);
    for (Field field = 0; field < FIELD_COUNT; field++)
        free(reader.values[field].chars);
    if (!sound)
        replay_release(replay);
    return sound ? REPLAY_SOUND : reader.verdict;
}
