// Reading a replay, from the cheapest test to the dearest: gather its fields,
// parse them, and only then check them.
#include "base/memory.h"
#include "engine/versions.h"
#include "formats/level_file.h"
#include "formats/lines.h"
#include "formats/pack.h"
#include "formats/replay_reader.h"
#include "formats/values.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WINS = 9999 };

static bool check_version(Field field, const char *value, Error *error) {
    uint32_t version = 0, known = field == FIELD_VERSION ? NEWEST_REPLAY_FORMAT : NEWEST_RULES;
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

// The next line that holds more than a mail's quoting or a chat's code marks, without them.
static char *next_unquoted(Lines *lines) {
    for (char *line; (line = lines_next(lines)) != NULL;) {
        line += strspn(line, " \t>|`");
        line[strcspn(line, "`")] = '\0';
        if (*line)
            return trim(line);
    }
    return NULL;
}

// A sentence that merely begins with the same words does not.
static bool opens_replay(const char *line) {
    char start[sizeof "snake replay"];
    text_clean(start, sizeof start, line);
    if (!text_matches(start, field_name(FIELD_VERSION)))
        return false;
    const char *version = line + strlen(start);
    return !version[strspn(version, ": \t0123456789")];
}

// Skips the rest of a message, up to the first line of a replay. NULL if there is none.
static char *find_replay(Lines *lines) {
    char *line = next_unquoted(lines);
    while (line && !opens_replay(line))
        line = next_unquoted(lines);
    return line;
}

bool replay_is(const char *text) {
    Lines lines;
    if (!lines_open(&lines, text, strlen(text), &(Error){0}))
        return false;
    bool is_found = find_replay(&lines) != NULL;
    lines_close(&lines);
    return is_found;
}

static bool gather(ReplayReader *reader, Lines *lines) {
    char *line = find_replay(lines);
    if (!line)
        return fail(reader->error, "this is not a replay, which begins 'snake replay: 1'");
    reader->last_line = lines->number;
    // A line of turns may happen to spell "end".
    for (int field = FIELD_VERSION; field_is_folded(field) || !text_matches(line, "end");) {
        char *next = next_unquoted(lines);
        if (!next)
            return fail(reader->error, "the replay is cut short: its last line must be 'end'");
        if (!gather_line(reader, line, &field))
            return false;
        line = next;
        reader->last_line = lines->number;
    }
    if (!find_replay(lines))
        return true;
    reader->last_line = lines->number;
    return fail(reader->error, "a second replay begins here; give each a file of its own");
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
    if (field >= FIELD_MODE && field <= FIELD_GOAL)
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

// Under later rules than it needs, one game could enter a second table.
static bool check_versions(ReplayReader *reader) {
    const Replay *replay = reader->replay;
    int format = replay_format(replay), version = version_for_rules(&replay->rules);
    if (strtol(reader->values[FIELD_VERSION].chars, NULL, 10) != format)
        return fail(reader->error, "a replay with these lines is of format %d", format) ||
               blame_field(reader, FIELD_VERSION);
    if (!replay->rules.daily && replay->rules.version > version)
        return fail(reader->error, "this game is of version %d of the rules", version) ||
               blame_field(reader, FIELD_RULES);
    return true;
}

static bool parse(ReplayReader *reader) {
    Replay *replay = reader->replay;
    replay->rules.snakes = 1;
    for (Field field = 0; field < FIELD_COUNT; field++) {
        char *value = reader->values[field].chars;
        if (!value && replay_has_field(replay, field))
            return fail(reader->error, "the replay lacks its '%s' line", field_name(field)) ||
                   blame_field(reader, field);
        if (value && !parse_field(replay, field, value, reader->error))
            return blame_field(reader, field);
    }
    rules_settle(&replay->rules);
    if (!rules_check(&replay->rules, reader->error))
        return blame_field(reader, FIELD_MODE);
    return check_versions(reader);
}

static bool parse_ticks(ReplayReader *reader) {
    uint32_t *ticks = &reader->replay->outcome.ticks;
    if (!parse_number(reader->values[FIELD_TICKS].chars, 0, UINT32_MAX, ticks, reader->error))
        return blame_field(reader, FIELD_TICKS);
    if (*ticks <= MAX_REPLAY_TICKS)
        return replay_within_effort(reader, 0);
    reader->verdict = REPLAY_TOO_LARGE;
    fail(reader->error, "the replay is too long; one has at most %d ticks", MAX_REPLAY_TICKS);
    return blame_field(reader, FIELD_TICKS);
}

static bool read_fields(ReplayReader *reader, const char *bytes, size_t size) {
    Lines lines;
    if (!lines_open(&lines, bytes, size, reader->error))
        return false;
    bool gathered = gather(reader, &lines) || blame_line(reader->error, reader->last_line);
    lines_close(&lines);
    return gathered && parse(reader) && parse_ticks(reader);
}

static bool is_wanted(ReplayReader *reader, ReplayFilter *filter) {
    const char *status = reader->values[FIELD_STATUS].chars;
    bool finished = !text_matches(status, status_name(STATUS_PLAYING));
    return !filter || filter(&reader->replay->rules, finished, reader->error);
}

ReplayVerdict replay_read(Replay *replay, const char *bytes, size_t size, Error *error) {
    return replay_read_if(replay, bytes, size, NULL, error);
}

ReplayVerdict replay_read_if(Replay *replay, const char *bytes, size_t size, ReplayFilter *filter,
                             Error *error) {
    memset(replay, 0, sizeof *replay);
    if (size > MAX_REPLAY_BYTES) {
        fail(error, "the file is too large; a replay is at most %d MB", MAX_REPLAY_BYTES >> 20);
        return REPLAY_TOO_LARGE;
    }
    ReplayReader reader = {.replay = replay, .error = error, .verdict = REPLAY_MALFORMED};
    bool sound = read_fields(&reader, bytes, size);
    if (sound) {
        reader.verdict = REPLAY_UNWANTED;
        sound = is_wanted(&reader, filter) && replay_check(&reader);
    }
    for (Field field = 0; field < FIELD_COUNT; field++)
        free(reader.values[field].chars);
    if (!sound)
        replay_release(replay);
    return sound ? REPLAY_SOUND : reader.verdict;
}
