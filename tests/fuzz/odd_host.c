#include "odd_host.h"

#include "base/memory.h"
#include "formats/campaign.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void keep_text(char **kept, const char *text) {
    free(*kept);
    *kept = text_copy(text);
}

static void keep(OddHost *host, const Request *request) {
    if (request->kind == REQUEST_WRITE_NOTE && request->text)
        keep_text(&host->note, request->text);
    if (request->kind == REQUEST_SAVE_SCORE && host->score_count < MAX_KEPT) {
        keep_text(&host->replay, request->text);
        host->scores[host->score_count] = request->score;
        host->scores[host->score_count].id = host->score_count + 1;
        host->score_count++;
    }
}

void odd_host_remember(OddHost *host, Choices *choices) {
    static Replay replay;
    rules_settle(&replay.rules);
    Game *game = game_create(&replay.rules, replay.seed);
    replay.outcome = game_outcome(game);
    host->note = replay_write(&replay);
    while (game->status == STATUS_PLAYING)
        replay_record(&replay, game, (Direction[]){DIR_NONE});
    replay.outcome = game_outcome(game);
    game_destroy(game);

    host->replay = replay_write(&replay);
    for (; host->score_count < MAX_KEPT / 2; host->score_count++) {
        Score *score = &host->scores[host->score_count];
        *score = score_of(&replay);
        score->uid = score->id = host->score_count + 1;
        score->points = choose(choices, 256);
        score->split_ms[0] = score->points % 2;
    }
}

static int odd_number(Choices *choices) {
    static const int numbers[] = {1, 0, 2, 40, -1, INT32_MAX, INT32_MIN};
    return numbers[choose(choices, COUNT_OF(numbers))];
}

// What a server, or a folder of other people's files, might list.
static void fill_lists(Leader leaders[], LevelEntry levels[], Choices *choices, const char *text) {
    for (int i = 0; i < MAX_KEPT; i++) {
        leaders[i] = (Leader){.id = i, .rank = i + 1, .ticks = (uint32_t)-i};
        levels[i] = (LevelEntry){.editable = i % 2, .group = "Your levels", .key = "key"};
        snprintf(leaders[i].name, sizeof leaders[i].name, "%s", text);
        text_clean(levels[i].name, sizeof levels[i].name, text);
    }
    leaders[0].points = odd_number(choices);
}

static void answer(OddHost *host, const Request *request, App *app, Choices *choices, Time now) {
    static Level level;
    Settings settings;
    Note note = {0};
    Leader leaders[MAX_KEPT];
    LevelEntry levels[MAX_KEPT];
    enum { SOUND, FAILED, MAY_RETRY, TAKEN, NONSENSE, WARNING, MOODS };
    int mood = choose(choices, 2 * MOODS) - MOODS;
    char *nonsense = choose_text(choices, mood == NONSENSE ? 6 : 0);
    Reply reply = {.failed = mood == FAILED || mood == MAY_RETRY, .may_retry = mood == MAY_RETRY};
    if (mood == TAKEN &&
        (request->kind == REQUEST_WRITE_NOTE || request->kind == REQUEST_SAVE_LEVEL))
        reply.failed = reply.taken = true;
    // A socket that had news for ever would never let the app rest.
    reply.failed |= request->kind == REQUEST_RECEIVE && mood != NONSENSE;
    if (reply.failed || mood == WARNING)
        fail(&reply.message, "something went wrong");

    if (reply.failed) {
        // Nothing else is filled in.
    } else if (request->kind == REQUEST_FIND_SCORES) {
        // Whatever was asked, short of a full page, which would be followed by another.
        reply.scores = host->scores;
        reply.count = choose(choices, MIN(host->score_count, request->query.limit) + 1);
    } else if (request->kind == REQUEST_LOAD_SETTINGS) {
        settings = settings_default();
        reply.settings = &settings;
    } else if (request->kind == REQUEST_LOAD_LEADERS || request->kind == REQUEST_LIST_LEVELS) {
        fill_lists(leaders, levels, choices, nonsense);
        reply.leaders = leaders;
        reply.levels = levels;
        reply.count = choose(choices, MAX_KEPT + 1);
    } else if (request->kind == REQUEST_LOAD_LEVEL) {
        campaign_level(&level, choose(choices, campaign_count()));
        reply.level = &level;
    } else if (request->kind == REQUEST_LIST_NOTES) {
        static const char *const keys[] = {"suspended.replay", "game-1", "draft-1", "last-game"};
        note.key = keys[choose(choices, COUNT_OF(keys))];
        note.text = mood == NONSENSE ? nonsense : mood == WARNING ? host->replay : host->note;
        reply.notes = &note;
        reply.count = note.text != NULL;
    } else if (request->kind == REQUEST_ASK_BOT) {
        reply.direction = (Direction)choose(choices, DIR_NONE + 1);
    } else {
        bool is_replay =
            request->kind == REQUEST_LOAD_REPLAY || request->kind == REQUEST_FETCH_REPLAY;
        reply.text = is_replay && host->replay && mood != NONSENSE ? host->replay : nonsense;
        reply.rank = mood == NONSENSE ? odd_number(choices) : 1;
        keep(host, request);
    }
    app_reply(app, request, &reply, now);
    free(nonsense);
}

static void answer_oldest(OddHost *host, App *app, Choices *choices, Time now) {
    Request request = host->waiting[0];
    memmove(host->waiting, host->waiting + 1, (size_t)--host->waiting_count * sizeof request);
    answer(host, &request, app, choices, now);
    request_release(&request);
}

void odd_host_serve(OddHost *host, App *app, Choices *choices, Time now) {
    // An app that answers every reply with another request would spin a real host.
    for (int rounds = 0; true; rounds++) {
        REQUIRE(rounds < 1000);
        while (host->waiting_count < MAX_WAITING &&
               app_take_request(app, &host->waiting[host->waiting_count]))
            host->waiting_count++;
        if (host->waiting_count == 0 ||
            (host->waiting_count < MAX_WAITING && choose(choices, 4) == 1))
            return;
        answer_oldest(host, app, choices, now);
    }
}

void odd_host_release(OddHost *host) {
    for (int i = 0; i < host->waiting_count; i++)
        request_release(&host->waiting[i]);
    free(host->replay);
    free(host->note);
}
