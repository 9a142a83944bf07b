#include "web/score_text.h"

#include "base/memory.h"
#include "formats/lines.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    size_t offset, size;
    uint64_t most; // of a number; 0 for text
} ScoreField;

#define AT(field) offsetof(Score, field), sizeof((Score){0}.field)

// Modes, statuses and causes are stored as their numbers, which a game's hash has fixed.
static const ScoreField fields[] = {
    {"name", AT(name), 0},
    {"table", AT(table), 0},
    {"level_name", AT(level_name), 0},
    {"level_hash", AT(level_hash), UINT64_MAX},
    {"played_at", AT(played_at), INT64_MAX},
    {"mode", AT(mode), MODE_COUNT - 1},
    {"daily", AT(daily), UINT32_MAX},
    {"by_program", AT(by_program), true},
    {"ranked", AT(ranked), true},
    {"status", AT(status), STATUS_COUNT - 1},
    {"cause", AT(cause), CAUSE_COUNT - 1},
    {"points", AT(points), INT32_MAX},
    {"length", AT(length), INT32_MAX},
    {"ticks", AT(ticks), UINT32_MAX},
    {"duration_ms", AT(duration_ms), INT64_MAX},
    {"ms_to_25", AT(split_ms[0]), INT64_MAX},
    {"ms_to_50", AT(split_ms[1]), INT64_MAX},
    {"ms_to_100", AT(split_ms[2]), INT64_MAX},
    {"send_to", AT(send_to), UINT32_MAX},
    {"uid", AT(uid), INT64_MAX},
    {"steered", AT(steered), STEERED_COUNT - 1},
    {"streak_day", AT(streak_day), UINT32_MAX},
    {"winner", AT(winner), WINNER_FIRST_SNAKE + MAX_SNAKES - 1},
    {"winner_seat", AT(winner_seat), SEAT_COUNT - 1},
    {"task_ms", AT(task_ms), INT32_MAX},
};

static uint64_t load(const void *at, size_t size) {
    if (size == sizeof(bool))
        return *(const bool *)at;
    return size == sizeof(uint32_t) ? *(const uint32_t *)at : *(const uint64_t *)at;
}

static void store(void *at, size_t size, uint64_t number) {
    if (size == sizeof(bool))
        *(bool *)at = number;
    else if (size == sizeof(uint32_t))
        *(uint32_t *)at = (uint32_t)number;
    else
        *(uint64_t *)at = number;
}

char *score_to_text(const Score *score) {
    Text text = {0};
    for (const ScoreField *field = fields; field < fields + COUNT_OF(fields); field++) {
        const char *at = (const char *)score + field->offset;
        if (field->most)
            text_add(&text, "%s: %" PRIu64 "\n", field->name, load(at, field->size));
        else
            text_add(&text, "%s: %s\n", field->name, at);
    }
    // Only for the page's index.
    Merit merit = score_merit(score);
    text_add(&text, "major: %" PRId64 "\nminor: %" PRId64 "\n", merit.major, merit.minor);
    return text.chars;
}

static void read_field(Score *score, const ScoreField *field, const char *value) {
    char *at = (char *)score + field->offset;
    uint64_t number = strtoull(value, NULL, 10);
    if (!field->most)
        text_clean(at, field->size, value);
    else if (number <= field->most)
        store(at, field->size, number);
}

void score_from_text(Score *score, char *text) {
    char *name, *value;
    for (char *end; (end = strchr(text, '\n')) != NULL; text = end + 1) {
        *end = '\0';
        if (!split_field(text, ':', &name, &value))
            continue;
        for (const ScoreField *field = fields; field < fields + COUNT_OF(fields); field++)
            if (strcmp(name, field->name) == 0)
                read_field(score, field, value);
    }
}
