// Small levels of our own in the formats of nsnake and GNOME Nibbles.
#include "unit.h"

#include "samples.h"

#include "formats/level_file.h"

#include <stdlib.h>

static void assert_imports_as(const char *text, const char *file_name, const char *expected) {
    char *written = level_write(level_from(text, file_name));
    assert_string_equal(written, expected);
    free(written);
}

TEST(nsnake_loses_its_border) {
    assert_imports_as("; a comment\r\nName = Yard\r\nauthor=Us\r\ndate=today\r\n\r\nstart\r\n"
                      "#######\r\n# @  x#\r\n#  ## #\r\n#     #\r\n##    #\r\n#######\r\nend",
                      "yard.NSNAKE",
                      "version: 1\nname: Yard\nauthor: Us\n\n.>...\n..##.\n.....\n#....\n");
}

TEST(nsnake_wraps_where_that_joins_rooms) {
    const char *split = "start\n#######\n#@ #  #\n#  #  #\n#  #  #\n#  #  #\n#######\nend\n";
    const char *hole = "start\n#######\n#@ #  #\n# # # #\n#  #  #\n#     #\n#######\nend\n";
    assert_true(level_from(split, "a.nsnake")->wrap);
    assert_false(level_from(hole, "a.nsnake")->wrap);
}

TEST(nsnake_wraps_where_doors_face_each_other) {
    const char *sides = "start\n#\n#######\n## @ ##\n#     #\n##   ##\n#######\n#\nend\n";
    const char *ends = "start\n#\n### ###\n## @ ##\n##   ##\n### ###\n#\nend\n";
    const char *askew = "start\n#\n#######\n#  @ ##\n##    #\n##   ##\n#######\n#\nend\n";
    assert_true(level_from(sides, "a.nsnake")->wrap);
    assert_true(level_from(ends, "a.nsnake")->wrap);
    assert_false(level_from(askew, "a.nsnake")->wrap);
}

TEST(nsnake_faults_are_named_in_its_own_terms) {
    const char *const cases[][2] = {
        {"name=x\n####\n", "line 2: the grid must lie between"},
        {"start\n#@##\n", "line 2: the grid must lie between"},
        {"start\n####\nend\n", "line 3: the level has no start; mark one with @"},
        {"start\n###\n#@#\n###\nend\n", "line 3: the grid is 1x1"},
        {"start\n@\n#\n#\nend\n", "the grid is 0x1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(level_error(cases[i][0], "a.nsnake"), cases[i][1]);
}

TEST(nibbles_has_two_alphabets_and_we_take_four_starts) {
    const char *expected = "version: 1\nname: pen\nwrap: yes\n\n"
                           "###########\n^<v>.......\n...........\n...........\n";
    assert_imports_as("bcdefghijkl\nmnopmnaaaaa\naaaaaaaaaaa\naaaaaaaaaaa\n", "pen.gnl", expected);
    assert_imports_as("┃━┗┛┏┓┻┣┫┳╋\n▲◀▼▶▲◀.....\n.+.........\n...........\n", "pen.gnl", expected);
}

TEST(nibbles_warps_grow_up_and_to_the_left) {
    assert_imports_as("++.++.++.\n+R.+V.+Q.\n.........\n▶..v..++.\n......+R.\n", "w.gnl",
                      "version: 1\nname: w\nwrap: yes\n"
                      "warp: R 2x2\nwarp: V 2x2 to 3,3\nwarp: Q 2x2 random\n\n"
                      "RR.VV.QQ.\nRR.VV.QQ.\n.........\n>.....RR.\n......RR.\n");
    const Level *pair = level_from("p....\n.Q...\n....p\n...Q.\n", "w.gnl");
    assert_int_equal(pair->warps[0].kind, WARP_TWO_WAY);
}

TEST(nibbles_faults_are_named) {
    const char *const cases[][2] = {
        {"p...\n..#.\n", "line 2: unknown character '#'"},
        {"p...\nR...\n", "line 2: warp R needs room"},
        {"p...\n..RR\n", "line 2: warp R needs room"},
        {"p...\n....\n..R.\n....\n", "warp R has no partner"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(level_error(cases[i][0], "a.gnl"), cases[i][1]);
}

RUN_TESTS(CASE(nsnake_loses_its_border), CASE(nsnake_wraps_where_that_joins_rooms),
          CASE(nsnake_wraps_where_doors_face_each_other),
          CASE(nsnake_faults_are_named_in_its_own_terms),
          CASE(nibbles_has_two_alphabets_and_we_take_four_starts),
          CASE(nibbles_warps_grow_up_and_to_the_left), CASE(nibbles_faults_are_named))
