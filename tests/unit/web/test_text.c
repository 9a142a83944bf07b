// The text that passes between the module and the page.
#include "unit.h"

#include "web/json.h"
#include "web/score_text.h"

#include <stdlib.h>

TEST(every_field_of_a_score_reads_back) {
    // Static, so that its padding is zero too.
    static const Score score = {
        .played_at = INT64_C(5000000000),
        .name = "Zoë: 1",
        .table = "mode=rush&player=program",
        .level_name = "Two rooms",
        .level_hash = UINT64_MAX,
        .mode = MODE_COUNT - 1,
        .daily = 20300506,
        .by_program = true,
        .ranked = true,
        .status = STATUS_OVER,
        .cause = CAUSE_HEAD_ON,
        .points = 120,
        .length = 123,
        .ticks = 4567,
        .duration_ms = INT64_C(6000000000),
        .split_ms = {1, 2, 3},
        .send_to = UINT32_MAX,
    };
    char *text = score_to_text(&score);
    Score read = {0};
    score_from_text(&read, text);
    assert_memory_equal(&read, &score, sizeof score);
    free(text);
}

TEST(what_is_out_of_range_or_unknown_is_left_out) {
    char text[] = "mode: 99\nstatus: -1\nnonsense\ncolour: 3\nname: a\x1b\npoints: 7\n";
    Score score = {0};
    score_from_text(&score, text);
    assert_int_equal(score.mode, 0);
    assert_int_equal(score.status, 0);
    assert_string_equal(score.name, "a?");
    assert_int_equal(score.points, 7);
}

TEST(json_is_separated_and_escaped) {
    Text json = {0};
    json_open(&json, NULL, '{');
    json_open(&json, "list", '[');
    json_string(&json, NULL, "\"\\\né[");
    json_integer(&json, NULL, -1);
    json_close(&json, ']');
    json_flag(&json, "on", true);
    json_close(&json, '}');
    assert_string_equal(json.chars, "{\"list\":[\"\\u0022\\u005c\\u000aé[\",-1],\"on\":true}");
    free(json.chars);
}

RUN_TESTS(CASE(every_field_of_a_score_reads_back),
          CASE(what_is_out_of_range_or_unknown_is_left_out), CASE(json_is_separated_and_escaped))
