// Two copies are played at random while the clock jumps, storage fails or stalls, and either is
// killed. The model is the list of what the screens have promised.
#include "rig.h"

#include "app/services/session.h"
#include "engine/hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 12, STEPS = 700, MAX_PROMISES = STEPS * 2, MAY_LOSE_MS = 5000 };

typedef struct {
    int64_t uid;
    uint32_t least_tick; // that it must be found at, kept or stored
    bool is_saved, is_sent;
    uint64_t hash; // of the finished game
} Promise;

typedef struct {
    Rig *rig;
    int64_t uid; // of the game that it was last seen playing
    uint32_t tick;
    int64_t sound_ms; // of that game's latest play with nothing wrong
    int level;        // the number in the name of the level that it is making
} Copy;

typedef struct {
    uint32_t dice;
    Outside *outside;
    Copy copies[2];
    Promise games[MAX_PROMISES];
    int game_count, level_count;
    bool level_is_saved[STEPS + 1];
} World;

static struct { int saved, kept, sent, levels, continued, taken; } seen;

static int zone;

static int utc_offset(int64_t unix_time) {
    (void)unix_time;
    return zone;
}

static int dice(World *world, int sides) {
    return roll(&world->dice, sides);
}

static Promise *promise_for(World *world, int64_t uid) {
    for (int i = 0; i < world->game_count; i++)
        if (world->games[i].uid == uid)
            return &world->games[i];
    assert_true(world->game_count < MAX_PROMISES);
    world->games[world->game_count] = (Promise){.uid = uid};
    return &world->games[world->game_count++];
}

static bool has_game(const View *shown) {
    return shown->board.game && !shown->board.is_backdrop && shown->board.cursor == CELL_NONE;
}

static void watch_game(World *world, Copy *copy) {
    Rig *rig = copy->rig;
    const ViewItem *sending = item_named(rig, "Leaderboard");
    const View *shown = view(rig);
    const Game *played = shown->board.game;
    Promise *promise = promise_for(world, session_ticket(rig->app)->uid);
    bool is_sound = !rig->stalls && !world->outside->disk_fails && copy->uid == promise->uid &&
                    played->tick >= copy->tick;
    copy->sound_ms =
        is_sound ? copy->sound_ms + (int64_t)(played->tick - copy->tick) * played->tick_ms : 0;
    copy->uid = promise->uid;
    copy->tick = played->tick;
    if (copy->sound_ms > MAY_LOSE_MS)
        promise->least_tick =
            MAX(promise->least_tick, played->tick - (uint32_t)(MAY_LOSE_MS / played->tick_ms));
    if (strstr(shown->subtitle, "The game is kept")) {
        promise->least_tick = MAX(promise->least_tick, played->tick);
        seen.kept++;
    }
    if (strcmp(shown->status, "Saved") == 0) {
        assert_true(!promise->is_saved || promise->hash == game_hash(played));
        seen.saved += !promise->is_saved;
        promise->is_saved = true;
        promise->hash = game_hash(played);
    }
    if (sending && (strstr(sending->value, "later") || strstr(sending->value, "number"))) {
        seen.sent += !promise->is_sent;
        promise->is_sent = true;
    }
}

static void watch(World *world, Copy *copy) {
    const View *shown = view(copy->rig);
    seen.taken += strstr(shown->notice, "another window") != NULL;
    if (strstr(shown->notice, "Saved as") && copy->level) {
        world->level_is_saved[copy->level] = true;
        copy->level = 0;
        seen.levels++;
    }
    if (has_game(shown))
        watch_game(world, copy);
    else
        copy->uid = 0;
}

// The stored replay of a game, if there is one.
static bool read_stored(Outside *outside, int64_t uid, Replay *replay) {
    char *text = games_replay(&outside->database, uid);
    bool is_stored = text != NULL;
    assert_true(!text || replay_read(replay, text, strlen(text), &(Error){0}) == REPLAY_SOUND);
    free(text);
    return is_stored;
}

static const char *note_of(const Outside *outside, int64_t uid, char key[NOTE_KEY_SIZE]) {
    snprintf(key, NOTE_KEY_SIZE, "game-%" PRId64, uid);
    return folder_text(&outside->notes, key);
}

static void check_game(Outside *outside, const Promise *promise, bool is_settled) {
    char key[NOTE_KEY_SIZE];
    const char *note = note_of(outside, promise->uid, key);
    Replay replay;
    KeptGame kept;
    if (read_stored(outside, promise->uid, &replay)) {
        assert_true(replay.outcome.ticks >= promise->least_tick);
        assert_true(!promise->is_saved || replay.outcome.hash == promise->hash);
        assert_false(is_settled && note);
        char *text = replay_write(&replay);
        snprintf(key, sizeof key, "%" PRIx64, hash_text(text));
        assert_true(!is_settled || !promise->is_sent || folder_text(&outside->submitted, key));
        free(text);
        replay_release(&replay);
        return;
    }
    assert_false(promise->is_saved);
    if (promise->least_tick > 0) {
        assert_non_null(note);
        assert_true(kept_game_read(&kept, &(Ticket){0}, note, &(Error){0}));
        assert_true(kept.replay.outcome.ticks >= promise->least_tick);
        kept_game_release(&kept);
    }
}

static void check(World *world, bool is_settled) {
    Outside *outside = world->outside;
    for (int i = 0; i < world->game_count; i++)
        check_game(outside, &world->games[i], is_settled);
    // No game is there a second time under another uid.
    int known = world->game_count;
    for (int i = 0; i < stored_count(outside); i++)
        promise_for(world, stored_score(outside, i).uid);
    assert_int_equal(world->game_count, known);

    for (int level = 1; level <= world->level_count; level++) {
        char name[32];
        snprintf(name, sizeof name, "Level %d.", level);
        int count = 0;
        for (int i = 0; i < outside->levels.count; i++)
            count += strstr(outside->levels.texts[i], name) != NULL;
        assert_in_range(count, world->level_is_saved[level], 1);
    }
}

static void start(Copy *copy) {
    AppOptions options = rig_options(copy->rig, NULL);
    options.utc_offset = utc_offset;
    rig_start(copy->rig, options);
    *copy = (Copy){.rig = copy->rig};
}

static bool try_choosing(Rig *rig, const char *label) {
    bool is_offered = item_named(rig, label) != NULL;
    if (is_offered)
        choose(rig, label);
    return is_offered;
}

static void make_level(World *world, Copy *copy) {
    char name[32];
    snprintf(name, sizeof name, "Level %d.", copy->level = ++world->level_count);
    choose(copy->rig, "More");
    choose(copy->rig, "Levels");
    choose(copy->rig, "Make a level");
    type(copy->rig, " v");
    send(copy->rig, (Input){.kind = INPUT_TEXT, .text = name});
    press(copy->rig, PRESS_ENTER);
}

static void use_title(World *world, Copy *copy) {
    static const char *const paths[][3] = {{"Continue"},
                                           {"Continue"},
                                           {"Continue"},
                                           {"Play"},
                                           {"Daily", "Play"},
                                           {"Versus", "Start"},
                                           {"Modes", "Custom", "Start"},
                                           {"Modes", "Custom", "Start"}};
    int pick = dice(world, COUNT_OF(paths) + 1);
    if (pick == COUNT_OF(paths) && !strstr(view(copy->rig)->notice, "Saved as"))
        make_level(world, copy);
    for (int i = 0; pick < COUNT_OF(paths) && i < 3 && paths[pick][i]; i++)
        try_choosing(copy->rig, paths[pick][i]);
}

// Anything but what throws work away on purpose: Restart, Delete, and saving a draft twice.
static void use_screen(World *world, Copy *copy) {
    static const char *const offers[] = {"Resume",  "Menu",    "Play again",    "Next round",
                                         "Send to", "Send to", "Race your best"};
    Rig *rig = copy->rig;
    const View *shown = view(rig);
    if (shown->layout == LAYOUT_TITLE) {
        use_title(world, copy);
    } else if (shown->layout == LAYOUT_BOARD && has_game(shown)) {
        press(rig, dice(world, 10) ? PRESS_UP + dice(world, 4) : PRESS_ESCAPE);
    } else if (has_game(shown)) {
        try_choosing(rig, offers[dice(world, COUNT_OF(offers))]);
    } else if (strcmp(shown->title, "Continue") == 0 && shown->item_count > 1 &&
               shown->items[1].cell_count > 0) {
        send(rig, (Input){.kind = INPUT_CHOOSE, .index = 1});
        seen.continued += try_choosing(rig, "Continue");
    } else if (!try_choosing(rig, "Discard")) {
        press(rig, PRESS_ESCAPE);
    }
}

static void let_pass(World *world, int ms) {
    for (; ms > 0; ms -= 500) {
        for (Copy *copy = world->copies; copy < world->copies + 2; copy++) {
            pass(copy->rig, MIN(ms, 500));
            watch(world, copy);
        }
    }
}

static void upset(World *world, Copy *copy) {
    Outside *outside = world->outside;
    bool *faults[] = {&outside->disk_fails, &outside->database_fails, &outside->server_is_down,
                      &copy->rig->stalls};
    int pick = dice(world, COUNT_OF(faults) + 2);
    if (pick < COUNT_OF(faults)) {
        *faults[pick] = !*faults[pick] && dice(world, 3) == 0;
    } else if (pick == COUNT_OF(faults)) {
        int jump = (dice(world, 48) - 12) * 3600;
        world->copies[0].rig->unix_time += jump;
        world->copies[1].rig->unix_time += jump;
        zone = (dice(world, 25) - 12) * 3600;
    } else {
        // Part of the way through whatever it was storing.
        for (int i = dice(world, 4); i > 0 && rig_serve_one(copy->rig); i--)
            watch(world, copy);
        rig_kill(copy->rig);
        check(world, false);
        start(copy);
    }
}

static void step(World *world) {
    Copy *copy = &world->copies[dice(world, 2)];
    int pick = dice(world, 20);
    if (pick < 10)
        use_screen(world, copy);
    else if (pick < 16)
        let_pass(world, pick == 15 ? 7000 : 1 + dice(world, 900));
    else if (pick < 17)
        rig_serve_one(copy->rig);
    else
        upset(world, copy);
    if (copy->rig->held_count > MAX_HELD / 4)
        copy->rig->stalls = false;
    watch(world, &world->copies[0]);
    watch(world, &world->copies[1]);
}

static void run_world(uint32_t seed) {
    World *world = allocate(1, sizeof *world);
    Rig *first = rig_create();
    Outside *outside = world->outside = first->outside;
    Settings *settings = &outside->settings;
    text_clean(settings->server, URL_SIZE, "http://localhost:1");
    text_clean(settings->name, NAME_SIZE, "Ann");
    settings->reduced_motion = true; // the title's game would take most of the time
    settings->custom.twists = TWIST_BIT(TWIST_WRAP);
    settings->custom.foods = 20;
    settings->versus.seats[1] = SEAT_EASY;
    world->dice = seed;
    world->copies[0].rig = first;
    world->copies[1].rig = rig_beside(first);
    start(&world->copies[0]);
    for (int i = 0; i < STEPS; i++)
        step(world);

    rig_destroy(world->copies[1].rig);
    outside->disk_fails = outside->database_fails = outside->server_is_down = first->stalls = false;
    start(&world->copies[0]);
    pass(first, 600 * 1000);
    check(world, true);
    rig_destroy(first);
    free(world);
}

TEST(what_the_screen_acknowledged_is_there_exactly_once) {
    for (uint32_t seed = 1; seed <= SEEDS; seed++)
        run_world(seed);
    print_message("%d saved, %d kept, %d sent, %d levels, %d continued, %d taken\n", seen.saved,
                  seen.kept, seen.sent, seen.levels, seen.continued, seen.taken);
    // The run must have got far enough to mean something.
    assert_true(seen.saved > 30 && seen.kept > 100 && seen.sent > 5);
    assert_true(seen.levels > 10 && seen.continued > 10 && seen.taken > 10);
}

RUN_TESTS(CASE(what_the_screen_acknowledged_is_there_exactly_once))
