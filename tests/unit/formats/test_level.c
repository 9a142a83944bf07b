// Our own level format.
#include "unit.h"

#include "samples.h"

#include "engine/hash.h"
#include "formats/level_file.h"

#include <stdlib.h>
#include <string.h>

#define ROOM ">...\n....\n....\n....\n"

static const char two_rooms[] = "name: Two rooms\ngoal: 10\n\n"
                                "############\n"
                                "#.>...#...A#\n"
                                "#.....#....#\n"
                                "#A.........#\n"
                                "############\n";

static void assert_reads_as(const char *bytes, size_t size, const char *expected) {
    Level level;
    Error error;
    assert_true(level_read(&level, bytes, size, NULL, &error));
    char *written = level_write(&level);
    assert_string_equal(written, expected);
    free(written);
}

TEST(reads_walls_starts_and_warps) {
    const Level *level = level_from(two_rooms, "dir/file.txt");
    assert_string_equal(level->name, "Two rooms");
    assert_true(level->width == 12 && level->height == 5 && level->goal == 10 && !level->wrap);
    assert_true(level_has_wall(level, (Point){6, 2}) && !level_has_wall(level, (Point){6, 3}));
    assert_int_equal(level->start_count, 1);
    assert_true(point_equal(level->starts[0].at, (Point){2, 1}));
    assert_int_equal(level->starts[0].heading, DIR_RIGHT);
    assert_int_equal(level->warp_count, 2);
    assert_true(point_equal(level->warps[0].to, (Point){1, 3}));
    assert_true(point_equal(level->warps[1].to, (Point){10, 1}));
}

TEST(spaces_and_short_rows_are_floor) {
    const char *text = "#   #   \n\n >\n#\n  #";
    assert_reads_as(text, strlen(text), "version: 1\n\n#...#\n.>...\n#....\n..#..\n");
}

TEST(the_file_names_a_level_that_has_no_name) {
    assert_string_equal(level_from(ROOM, "a.b/my level.TXT")->name, "my level");
    assert_string_equal(level_from("name:\n" ROOM, "a.b/plain")->name, "plain");
    assert_string_equal(level_from(ROOM, NULL)->name, "");
}

TEST(a_name_holds_no_control_codes_and_is_cut_between_characters) {
    assert_string_equal(level_from("name: \033[2J\a\xc2\x9bx\n" ROOM, NULL)->name, "?[2J??x");
    assert_string_equal(level_from(ROOM, "\033c.txt")->name, "?c");
    char *name = repeat("é ", 100), *text = replace_all("name: @\n" ROOM, "@", name);
    assert_int_equal(strlen(level_from(text, NULL)->name), LEVEL_TEXT_SIZE - 3);
    free(name);
    free(text);
}

TEST(reads_alike_however_it_was_saved) {
    const char *const changes[][2] = {{"\n", "\r\n"},
                                      {"\n", "\r"},
                                      {"\n", " \t\n"},
                                      {"\n", "\n\n \n"},
                                      {"goal: ", " GOAL :"},
                                      {"yes", "Yes"},
                                      {"2x2 to", "2X2 TO"},
                                      {"1,7", "1, 7"},
                                      {"<.\n", "<."},
                                      {"version: 1\n", ""},
                                      {"l: 1", "l:\u00a0001"},
                                      {"ë 🐍", "\xeb 🐍"},
                                      {"version", "\ufeffversion"}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        char *text = replace_all(every_warp, changes[i][0], changes[i][1]);
        assert_reads_as(text, strlen(text), every_warp);
        free(text);
    }
    for (int i = 0; i < 4; i++) {
        Text wide = as_utf16(every_warp, i % 2, i / 2);
        assert_reads_as(wide.chars, wide.length, every_warp);
        free(wide.chars);
    }
}

TEST(a_margin_that_every_line_shares_is_dropped) {
    const char *const margins[] = {"\n    ", "\n\t", "\n\u00a0 ", "\n> ", "\r\n>\r\n> ", "\n>> "};
    char *clean = text_format("\n%s", every_warp);
    for (int i = 0; i < COUNT_OF(margins); i++) {
        char *text = replace_all(clean, "\n", margins[i]);
        assert_reads_as(text, strlen(text), every_warp);
        free(text);
    }
    free(clean);
    assert_int_equal(level_from("  ####\n  #>.#\n   ..#\n  ####\n", NULL)->width, 4);
    assert_int_equal(level_from("goal: 1\n  ####\n  #>.#\n  #..#\n  ####\n", NULL)->width, 6);
    assert_int_equal(level_from(">...\n>...\n>...\n>...\n", NULL)->start_count, 4);
    assert_int_equal(level_from("> goal: 1\n> >\n> ....\n> .\n> .\n", NULL)->start_count, 1);
}

TEST(bytes_that_are_not_utf8_are_windows_1252) {
    assert_string_equal(level_from("name: \x93Zo\xeb\x92s\x94 \x96 \x80\x9f\n" ROOM, NULL)->name,
                        "“Zoë’s” – €Ÿ");
}

TEST(faults_are_named_with_their_line) {
    const char *const cases[][2] = {
        {"", "line 1: the file has no grid"},
        {"name: x\n\n....\n....\n....\n....\n", "line 3: the level has no start"},
        {"\r\n\r\n>...\r\n..A.\r\n....\r\n....", "line 4: warp A has no partner"},
        {">A..\n..A.\n..A.\n....\n", "line 1: warp A appears 3 times"},
        {ROOM "..é.\n", "line 5: unknown character 'é' (U+00E9) in column 3"},
        {ROOM ".\033.\n", "line 5: unknown character '?' (U+001B)"},
        {ROOM "goal: 3\n", "line 5: unknown character 'g'"},
        {ROOM "<^v>\n", "line 5: too many starts"},
        {">..\n...\n...\n...\n", "line 1: the grid is 3x4"},
        {"gaol: 3\n" ROOM, "line 1: 'gaol' is not a key of a level; use version, name"},
        {"goal: -1\n" ROOM, "line 1: '-1' is not a whole number"},
        {"goal: 65537\n" ROOM, "from 0 to 65536"},
        {"wrap: maybe\n" ROOM, "line 1: 'maybe' is not yes or no"},
        {"version: 3\nshape: hex\n", "line 1: this level is from a newer version"},
        {"warp: a\n" ROOM, "line 1: 'a' is not a warp's letter"},
        {"warp: A 3x3\n" ROOM, "line 1: '3x3' does not describe a warp"},
        {"warp: A to 1\n" ROOM, "line 1: '' is not a whole number"},
        {"warp: A to 4,0\n" ROOM "A\n", "line 6: warp A leads to 4,0, which is not floor"},
        {"warp: A to 1,4\n" ROOM "A#\n", "which is not floor"},
        {"warp: A 2x2 random\n" ROOM "AA\nA\n", "line 6: warp A is 2x2"},
        {"warp: A 2x2 random\n" ROOM "..AA\nAAAA\nAAAA\n", "line 8: warp A is 2x2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(level_error(cases[i][0], NULL), cases[i][1]);

    Level level;
    Error error;
    assert_false(level_read(&level, "..\n.\0.", 6, NULL, &error));
    assert_contains(error.text, "line 2: this is not a text file");
}

// ROOM, and then `count` copies of `more`.
static char *room_and(const char *before, const char *more, int count) {
    char *tail = repeat(more, count);
    Text text = {0};
    text_add(&text, "%s" ROOM "%s", before, tail);
    free(tail);
    return text.chars;
}

TEST(each_limit_is_exact) {
    const struct {
        const char *before, *more;
        int most;
        const char *error;
    } limits[] = {
        {"", "#", MAX_SIDE, "line 5: this row is too long"},
        {"", "#\n", MAX_SIDE - 4, "line 257: the grid has too many rows"},
        {"", " ", MAX_LEVEL_BYTES - (int)strlen(ROOM), "line 5: the file is too large"},
        {"warp: A random\n", "A", MAX_WARPS, "line 6: too many warps"},
    };
    for (int i = 0; i < COUNT_OF(limits); i++) {
        char *under = room_and(limits[i].before, limits[i].more, limits[i].most);
        char *over = room_and(limits[i].before, limits[i].more, limits[i].most + 1);
        level_from(under, NULL);
        assert_contains(level_error(over, NULL), limits[i].error);
        free(under);
        free(over);
    }
}

// Changes one thing about a level, for better or worse.
static void disturb(Level *level, uint32_t *seed) {
    Point at = {roll(seed, level->width + 1), roll(seed, level->height + 1)};
    Warp *warp = &level->warps[roll(seed, level->warp_count)];
    // clang-format off
    switch (roll(seed, 7)) {
    case 0: level_set_wall(level, at, true); break;
    case 1: level->starts[roll(seed, MAX_SNAKES)].at = at; break;
    case 2: warp->at = at; break;
    case 3: warp->to = at; break;
    case 4: warp->side = roll(seed, 4); break;
    case 5: warp->letter = (char)('@' + roll(seed, 7)); break;
    default: warp->kind = (WarpKind)roll(seed, 3);
    }
    // clang-format on
}

TEST(a_level_that_passes_the_check_reads_back_the_same) {
    const Level original = *level_from(every_warp, NULL);
    uint32_t seed = 1;
    int passed = 0;
    for (int i = 0; i < 2000; i++) {
        Level level = original;
        Error error;
        for (int j = 0; j <= i % 3; j++)
            disturb(&level, &seed);
        if (!level_check(&level, &error))
            continue;
        passed++;
        char *text = level_write(&level);
        assert_int_equal(level_hash(level_from(text, NULL)), level_hash(&level));
        free(text);
    }
    assert_in_range(passed, 100, 1500);
}

RUN_TESTS(CASE(reads_walls_starts_and_warps), CASE(spaces_and_short_rows_are_floor),
          CASE(the_file_names_a_level_that_has_no_name),
          CASE(a_name_holds_no_control_codes_and_is_cut_between_characters),
          CASE(reads_alike_however_it_was_saved), CASE(a_margin_that_every_line_shares_is_dropped),
          CASE(bytes_that_are_not_utf8_are_windows_1252), CASE(faults_are_named_with_their_line),
          CASE(each_limit_is_exact), CASE(a_level_that_passes_the_check_reads_back_the_same))
