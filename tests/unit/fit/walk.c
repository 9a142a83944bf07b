#include "walk.h"

#include "base/languages.h"
#include "moves.h"
#include "trips.h"
#include "veteran.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// It goes on beyond the fewest outings only while a screen is still to be found.
enum { FEWEST_OUTINGS = 12, MOST_OUTINGS = 48, STEPS = 170 };

static int count_screens_in(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    int count = 0;
    for (char line[200]; fgets(line, sizeof line, file);)
        count += strstr(line, "const Screen ") && strstr(line, " = {");
    fclose(file);
    return count;
}

static int count_screens_in_source(void) {
    glob_t files;
    assert_int_equal(glob("../src/app/screens/*.c", 0, NULL, &files), 0);
    assert_int_equal(glob("../src/app/screens/*/*.c", GLOB_APPEND, NULL, &files), 0);
    int count = 0;
    for (size_t i = 0; i < files.gl_pathc; i++)
        count += count_screens_in(files.gl_pathv[i]);
    globfree(&files);
    return count;
}

// Most outings start at the title, and the rest in games that a walk would seldom set up.
static AppOptions options_of(const Rig *rig, int outing) {
    static const Rules games[] = {
        {.mode = MODE_ARENA, .snakes = MAX_SNAKES},
        {.width = 8, .height = 8, .foods = 64},
        {.goal = 25,
         .twists = TWIST_BIT(TWIST_HUNGER) | TWIST_BIT(TWIST_FASTER) | TWIST_BIT(TWIST_MINES)}};
    AppOptions options =
        rig_options(rig, outing / 2 < COUNT_OF(games) && outing % 2 ? &games[outing / 2] : NULL);
    if (options.opening == OPEN_GAME)
        rules_settle(&options.rules);
    for (int i = 1; i < MAX_SNAKES; i++)
        options.seats[i] = i == 1 ? SEAT_HUMAN : SEAT_EASY;
    Platform platform = (Platform)(outing / 2 % PLATFORM_COUNT);
    options.entropy = (uint32_t)outing;
    options.in_browser = platform != ON_DESKTOP;
    options.has_touch = platform == ON_PHONE;
    options.server = outing % 6 == 4 ? "" : "https://snake.test/play/";
    return options;
}

static void go_out(Sights *sights, Moves *moves, int outing) {
    Rig *rig = rig_create();
    // Now and then the player is new, and now and then things go wrong.
    if (outing % 6 != 4)
        veteran_move_in(rig->outside, outing % 2 == 0);
    rig->outside->server_is_down = rig->outside->disk_fails = outing % 12 == 11;
    for (int step = 0; step < STEPS; step++) {
        // Its moves go by their English names.
        if (!rig->app || app_is_done(rig->app) || rig->outside->settings.language) {
            rig->outside->settings.language = 0;
            rig_start(rig, options_of(rig, outing));
        }
        sights_take(sights, rig);
        moves_make_next(moves, rig);
        language_choose(LANGUAGE_ENGLISH);
    }
    rig_destroy(rig);
}

void walk_screens(Visitor *visitor, void *context) {
    Sights *sights = sights_create(visitor, context);
    Moves *moves = allocate(1, sizeof *moves);
    int screens = count_screens_in_source();
    take_trips(sights);
    for (int outing = 0;
         outing < (sights_screens(sights, NULL) < screens ? MOST_OUTINGS : FEWEST_OUTINGS);
         outing++)
        go_out(sights, moves, outing);

    Text titles = {0};
    int found = sights_screens(sights, &titles);
    if (found != screens)
        print_error(
            "There are %d screens, and the walk found these. Lead it to the rest in trips.c.\n%s",
            screens, titles.chars);
    free(titles.chars);
    free(moves);
    sights_destroy(sights);
    assert_int_equal(found, screens);
}
