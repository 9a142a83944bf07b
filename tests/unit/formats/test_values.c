// formats/text.h and formats/values.h.
#include "unit.h"

#include "samples.h"

#include "formats/refusals.h"
#include "formats/values.h"

#include <stdlib.h>

static Error error;

TEST(every_code_point_is_written_and_read) {
    for (int32_t code = 1; code <= 0x10ffff; code += code < 0x11000 ? 1 : 0xff) {
        char bytes[5];
        int size = utf8_put(bytes, code);
        const char *rest = bytes;
        bool surrogate = code >= 0xd800 && code <= 0xdfff;
        assert_int_equal(utf8_next(&rest), surrogate ? UTF8_BROKEN : code);
        assert_int_equal(rest - bytes, surrogate ? 1 : size);
    }
}

TEST(cleaning_replaces_what_a_terminal_would_obey) {
    const char *const cases[][2] = {
        {"a\033[0m\n", "a?[0m?"}, {"\xc2\x9b\x7f", "??"},       {"\xc0\xaf", "??"},
        {"\xe2\x82", "??"},       {"\xf4\x90\x80\x80", "????"}, {"a\u2028b", "a?b"},
        {"蛇🐍", "蛇🐍"},           {"123456é", "123456"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char out[8];
        text_clean(out, sizeof out, cases[i][0]);
        assert_string_equal(out, cases[i][1]);
    }
}

TEST(an_error_may_quote_itself_and_is_clean) {
    assert_false(fail(&error, "bad '%s'", "\a"));
    fail(&error, "line 2: %s", error.text);
    assert_string_equal(error.text, "line 2: bad '?'");
}

TEST(matching_ignores_case_and_nothing_else) {
    assert_true(text_matches("Head-On", "hEAD-oN") && text_matches("", ""));
    assert_false(text_matches("ab", "a") || text_matches("a", "ab") || text_matches("[", "{"));
}

TEST(numbers_are_plain_digits_within_bounds) {
    uint32_t number = 0;
    assert_true(parse_number("4294967295", 0, UINT32_MAX, &number, &error));
    const char *const bad[] = {
        "4294967296", "", "-1", "+1", "1.0", "0x1", " 1", "1e3", "99999999999999999999999"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(parse_number(bad[i], 0, UINT32_MAX, &number, &error));
    assert_int_equal(number, UINT32_MAX);
}

TEST(rules_are_parsed_up_to_their_limits) {
    const char *const good[][2] = {{"size", "4X256"}, {"speed", "10"},  {"SPEED", "2000"},
                                   {"foods", "64"},   {"mode", "Dots"}, {"twist", "DARK, wrap"},
                                   {"twist", "none"}, {"twist", "zen,"}};
    const char *const bad[][2] = {{"size", "3x9"}, {"size", "9x257"}, {"size", "9"},
                                  {"size", "9x"},  {"speed", "9"},    {"speed", "2001"},
                                  {"foods", "0"},  {"foods", "65"},   {"twist", "flip,ice"},
                                  {"mode", "x"}};
    Rules rules = {0};
    for (int i = 0; i < COUNT_OF(good); i++)
        assert_true(parse_rule(&rules, good[i][0], good[i][1], &error));
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(parse_rule(&rules, bad[i][0], bad[i][1], &error));
    assert_string_equal(
        error.text, "'x' is not a mode; use classic, tiles, rush, dots, console, stroll or arena");

    char twists[TWISTS_TEXT_SIZE];
    format_twists(twists, rules.twists);
    assert_string_equal(twists, "wrap,dark,zen");
    assert_true(rules.width == 4 && rules.height == 256 && rules.tick_ms == 2000);
    assert_true(rules.foods == 64 && rules.mode == MODE_DOTS);
}

TEST(dates_follow_the_calendar) {
    Date date = 0;
    char text[DATE_TEXT_SIZE];
    assert_true(parse_date("2000-02-29", &date, &error));
    format_date(text, date);
    assert_string_equal(text, "2000-02-29");
    const char *const bad[] = {"2100-02-29", "2027-04-31", "2027-13-01",  "1969-12-31",
                               "2027-01",    "2027/01/01", "2027-01-01x", ""};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(parse_date(bad[i], &date, &error));

    assert_int_equal(date_at(-1), 19700101);
    assert_int_equal(date_at(951868799), 20000229);
    assert_int_equal(date_at(951868800), 20000301);
    assert_int_equal(date_at(INT64_MAX), 99991231);
}

TEST(a_name_is_counted_in_characters) {
    char *most = repeat("🐍", MAX_NAME_CHARS), *over = repeat("a", MAX_NAME_CHARS + 1);
    assert_true(check_name(most, &error));
    const char *const bad[] = {over, "", "  ", "a\tb", "\xff"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(check_name(bad[i], &error));
    free(most);
    free(over);
}

TEST(a_server_of_the_first_release_is_said_to_be_the_old_one) {
    refusal_translate(&error, "line 1: this replay is from a newer version of Snake (format 2); "
                              "update to open it");
    assert_string_equal(error.text, "it runs an older Snake, which cannot check this game");
}

RUN_TESTS(CASE(a_server_of_the_first_release_is_said_to_be_the_old_one),
          CASE(every_code_point_is_written_and_read),
          CASE(cleaning_replaces_what_a_terminal_would_obey),
          CASE(an_error_may_quote_itself_and_is_clean),
          CASE(matching_ignores_case_and_nothing_else),
          CASE(numbers_are_plain_digits_within_bounds), CASE(rules_are_parsed_up_to_their_limits),
          CASE(dates_follow_the_calendar), CASE(a_name_is_counted_in_characters))
