#include "server/submission.h"

#include "engine/hash.h"
#include "engine/versions.h"
#include "formats/medals.h"
#include "server/opening.h"
#include "server/sender.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define SHAPE "send {\"name\": \"...\", \"replay\": \"...\"}"

enum { MAX_BYTES_OUTSIDE_STRINGS = 1024, CLOCK_SLACK_SECONDS = 3600 };

// jansson spends a hundred times a body's size on "[{},{},...]".
static bool is_mostly_strings(const char *body, size_t size) {
    size_t outside = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        outside += !quoted && body[i] > ' ';
        if (body[i] == '"')
            quoted = !quoted;
        else if (quoted && body[i] == '\\')
            i++;
    }
    return outside <= MAX_BYTES_OUTSIDE_STRINGS;
}

static bool check_ranked(const Rules *rules, bool finished, Error *error) {
    if (rules->snakes > 1)
        return fail(error, "a versus round is not ranked; send a solo game");
    if (twists_any(rules->twists, TRAIT_NEVER_KILLS))
        return fail(error, "a zen game is not ranked; send one without that twist");
    if (!finished)
        return fail(error, "this game is not finished; send one that was lost or won");
    return true;
}

static void describe(Submission *game, Replay *replay) {
    Rules *rules = &replay->rules;
    table_key(game->table, rules, replay->by_program);
    game->points = replay->outcome.snakes[0].score;
    game->ticks = replay->outcome.ticks;
    if (replay->outcome.status == STATUS_WON && table_is_timed(game->table))
        game->time_ms = replay->outcome.time_ms;
    if (rules->has_level) {
        game->level =
            (LevelShape){level_hash(&rules->level), rules->width, rules->height, rules->level.wrap};
        text_clean(game->level_name, sizeof game->level_name, rules->level.name);
    }
    game->duration_ms = replay->outcome.time_ms;
    game->opening = opening_of(replay);
    game->may_match = !game->opening && seed_is_common(replay);
    // A daily game with its date rubbed out is still the same game, perhaps of an older version.
    if (rules->daily)
        rules->version = version_for_rules(rules);
    rules->daily = 0;
    game->fingerprint = replay_fingerprint(replay);
}

void submission_complete(Submission *game) {
    Replay replay;
    name_key(game->sender.key, game->sender.name);
    if (replay_read(&replay, game->replay, strlen(game->replay), &(Error){0}) != REPLAY_SOUND)
        return;
    describe(game, &replay);
    replay_release(&replay);
}

static bool check_date(Date daily, int64_t now, Error *error) {
    char day[DATE_TEXT_SIZE];
    format_date(day, daily);
    return daily <= date_at(now + CLOCK_SLACK_SECONDS) ||
           fail(error, "this is the daily game of %s, and that day has not come; check your clock",
                day);
}

static bool check_seed(const Replay *replay, Error *error) {
    return !replay_ignores_seed(replay) ||
           fail(error, "this level has a seed of its own; send a game that was played with it");
}

static SubmissionVerdict judge(Submission *game, const char *text, size_t size, int64_t now,
                               Error *error) {
    static const SubmissionVerdict verdicts[] = {
        [REPLAY_SOUND] = SUBMISSION_SOUND,         [REPLAY_MALFORMED] = SUBMISSION_MALFORMED,
        [REPLAY_TOO_LARGE] = SUBMISSION_TOO_LARGE, [REPLAY_FALSE] = SUBMISSION_FALSE,
        [REPLAY_UNWANTED] = SUBMISSION_FALSE,
    };
    Replay replay;
    SubmissionVerdict verdict = verdicts[replay_read_if(&replay, text, size, check_ranked, error)];
    if (verdict != SUBMISSION_SOUND)
        return verdict;
    if (check_date(replay.rules.daily, now, error) && check_seed(&replay, error)) {
        game->replay = replay_write(&replay);
        describe(game, &replay);
    }
    replay_release(&replay);
    return game->replay ? SUBMISSION_SOUND : SUBMISSION_FALSE;
}

static json_t *parse_body(const char *body, size_t size, const char *shape, Error *error) {
    if (!is_mostly_strings(body, size)) {
        fail(error, "the body is not a submission; %s", shape);
        return NULL;
    }
    json_error_t problem;
    json_t *root = json_loadb(size ? body : "", size, JSON_REJECT_DUPLICATES, &problem);
    if (!root)
        fail(error, "the body is not JSON (%s); %s", problem.text, shape);
    return root;
}

static bool read_sender(Sender *sender, const char *name, const json_t *secret, Error *error) {
    if (!check_name(name, error))
        return false;
    text_clean(sender->name, sizeof sender->name, name);
    name_key(sender->key, name);
    return !secret || json_is_null(secret) ||
           secret_proof(sender->proof, json_string_value(secret), error);
}

SubmissionVerdict submission_read(Submission *game, const char *body, size_t size, int64_t now,
                                  Error *error) {
    *game = (Submission){0};
    json_t *root = parse_body(body, size, SHAPE, error);
    if (!root)
        return SUBMISSION_MALFORMED;
    const char *name = json_string_value(json_object_get(root, "name"));
    const json_t *replay = json_object_get(root, "replay");
    SubmissionVerdict verdict = SUBMISSION_MALFORMED;
    if (!name || !json_is_string(replay)) {
        fail(error, "the body lacks a name or a replay as text; " SHAPE);
    } else if (read_sender(&game->sender, name, json_object_get(root, "secret"), error)) {
        verdict = judge(game, json_string_value(replay), json_string_length(replay), now, error);
    }
    json_decref(root);
    return verdict;
}

bool removal_read(char proof[SENDER_SIZE], const char *body, size_t size, Error *error) {
    json_t *root = parse_body(body, size, "send {\"secret\": \"...\"}", error);
    bool sound =
        root && secret_proof(proof, json_string_value(json_object_get(root, "secret")), error);
    json_decref(root);
    return sound;
}
