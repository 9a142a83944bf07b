// The campaign's design, put to the test. Run it from the top of the source tree.
//   campaign table        how the simulated person fares, stage by stage and world by world
//   campaign table STAGE  that stage's row alone
//   campaign gold [STAGE] keeps the best run in tests/gold, and prints the medal times
#include "formats/campaign.h"
#include "beam.h"
#include "host/load.h"
#include "os/files.h"
#include "person.h"

#include <stdio.h>
#include <string.h>

// The attempts that set the medal times are not those that the table counts.
enum { ATTEMPTS = 200, FIRST_TABLE_ATTEMPT = 1000, ATTEMPTS_APART = 100000 };
enum { GOLD_PERCENT = 110, SILVER_PERCENT = 130 };

typedef struct {
    int attempts, medals[MEDAL_GOLD + 1]; // those that earned each medal or a better one
} Tally;

static void give_up(const Error *error) {
    fprintf(stderr, "campaign: %s\n", error->text);
    exit(1);
}

static char *gold_path(const CampaignStage *stage) {
    return text_format("tests/gold/%02d.replay", stage->number);
}

static void begin(Round *round, const CampaignStage *stage, Seat first) {
    Replay start = {0};
    start.seed = stage_rules(stage, &start.rules);
    for (int i = 0; i < start.rules.snakes; i++)
        start.seats[i] = i ? rules_seat(&start.rules, i) : first;
    round_begin(round, &start, start.seats);
}

static void attempt(Round *round, const CampaignStage *stage, const Replay *solution, int n) {
    begin(round, stage, SEAT_BOT);
    person_play(round, solution, (uint32_t)(stage->number * ATTEMPTS_APART + n));
}

// Returns the round's time, or 0. A race that ends in a rival's crash is luck, and sets no time.
static int64_t keep_if_best(Replay *best, Round *round) {
    int64_t ms = replay_task_ms(round_replay(round));
    if (round->game->snakes[0].eaten < game_goal(round->game))
        return 0;
    if (ms && (!best->outcome.time_ms || ms < best->outcome.time_ms)) {
        replay_release(best);
        replay_copy(best, &round->replay);
    }
    return ms;
}

static int round_up(int64_t ms, int step) {
    return (int)((ms + step - 1) / step * step);
}

static void set_gold(const CampaignStage *stage) {
    Replay best = {0};
    Round round = {0};
    begin(&round, stage, SEAT_AUTOPILOT);
    while (round.game->status == STATUS_PLAYING && round.game->time_ms < PATIENCE_MS)
        round_step(&round, (Direction[MAX_SNAKES]){DIR_NONE});
    keep_if_best(&best, &round);
    begin(&round, stage, SEAT_BOT);
    if (round.game->snake_count == 1)
        beam_play(&round);
    keep_if_best(&best, &round);

    Error error;
    int64_t persons_best = 0;
    for (int i = 0; i < ATTEMPTS; i++) {
        attempt(&round, stage, &best, i);
        int64_t ms = keep_if_best(&best, &round);
        persons_best = ms && (!persons_best || ms < persons_best) ? ms : persons_best;
    }
    if (!persons_best && !fail(&error, "the simulated person never finished %s", stage->title))
        give_up(&error);
    char *path = gold_path(stage), *text = replay_write(&best);
    if (!file_write(path, text, strlen(text), &error))
        give_up(&error);
    int gold_ms = round_up(MAX(best.outcome.time_ms * GOLD_PERCENT / 100, persons_best), 100);
    printf("%d %s: {%d, %d}\n", stage->number, stage->title, gold_ms,
           round_up((int64_t)gold_ms * SILVER_PERCENT / 100, 1000));
    free(path);
    free(text);
    round_release(&round);
    replay_release(&best);
}

static void print_shares(Tally tally) {
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++)
        printf(" %.0f%% |", 100.0 * tally.medals[medal] / tally.attempts);
    putchar('\n');
}

static void print_stage(const CampaignStage *stage, Tally *world) {
    Replay best;
    Error error;
    char *path = gold_path(stage), twists[TWISTS_TEXT_SIZE];
    if (!load_replay(&best, path, &error))
        give_up(&error);
    Round round = {0};
    Tally own = {.attempts = ATTEMPTS};
    world->attempts += ATTEMPTS;
    for (int i = 0; i < ATTEMPTS; i++) {
        attempt(&round, stage, &best, FIRST_TABLE_ATTEMPT + i);
        for (Medal m = medal_for_time(stage->medals, replay_task_ms(round_replay(&round))); m;
             m--) {
            own.medals[m]++;
            world->medals[m]++;
        }
    }
    char *task = task_describe(&best.rules.level);
    format_twists(twists, best.rules.twists);
    printf("| %s | %s | %d | %s | %s | %d | %.1f | %.1f | %d |", world_title(stage->world),
           stage->title, stage->number, task, best.rules.twists ? twists : "", best.rules.tick_ms,
           (double)best.outcome.time_ms / 1000, stage->medals.gold_ms / 1000.0,
           stage->medals.silver_ms / 1000);
    print_shares(own);
    free(task);
    free(path);
    round_release(&round);
    replay_release(&best);
}

static void print_tables(void) {
    Tally worlds[WORLD_COUNT] = {0};
    puts("| world | stage | number | task | twists | tick, ms | best run, s | gold, s | silver, s "
         "| wins | silver or gold | gold |\n"
         "| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    for (const CampaignStage *stage = stages; stage < stages + campaign_count(); stage++)
        print_stage(stage, &worlds[stage->world]);
    puts("\n| world | wins | silver or gold | gold |\n| --- | --- | --- | --- |");
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        printf("| %s |", world_title(world));
        print_shares(worlds[world]);
    }
}

static const CampaignStage *stage_named(const char *name) {
    for (const CampaignStage *stage = stages; stage < stages + STAGE_COUNT; stage++)
        if (stage->number == campaign_find(name) + 1)
            return stage;
    Error error;
    fail(&error, "no stage is called %s", name);
    give_up(&error);
    return NULL;
}

int main(int argc, char **argv) {
    const char *command = argc > 1 ? argv[1] : "";
    const CampaignStage *only = argc > 2 ? stage_named(argv[2]) : NULL;
    if (strcmp(command, "table") == 0 && only) {
        print_stage(only, &(Tally){0});
    } else if (strcmp(command, "table") == 0) {
        print_tables();
    } else if (strcmp(command, "gold") == 0) {
        for (const CampaignStage *stage = stages; stage < stages + STAGE_COUNT; stage++)
            if (!only || stage == only)
                set_gold(stage);
    } else {
        fputs("usage: campaign table [STAGE] | campaign gold [STAGE]\n", stderr);
        return 2;
    }
    return 0;
}
