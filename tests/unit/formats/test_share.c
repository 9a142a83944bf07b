// Share links, and the packing that they use.
#include "unit.h"

#include "samples.h"

#include "formats/level_file.h"
#include "formats/pack.h"
#include "formats/share.h"

#include <stdlib.h>
#include <string.h>

static Replay replay;
static Level level;
static Error error;

static void assert_url_safe(const char *link) {
    const char *safe = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    assert_int_equal(strspn(link, safe), strlen(link));
    assert_null(strchr("-_", link[strlen(link) - 1]));
}

TEST(any_text_is_packed_and_unpacked) {
    for (uint32_t i = 0, dice = 1; i < 100; i++) {
        Text text = {0}, packed = {0};
        text_append(&text, "", 0);
        for (uint32_t j = 0; j < i * i; j++)
            text_append(&text, &(char){(char)(255 - roll(&dice, i % 2 ? 3 : 255))}, 1);
        pack(&packed, text.chars);
        assert_url_safe(packed.chars);
        char *back = unpack(packed.chars, text.length);
        assert_string_equal(back, text.chars);
        assert_true(i == 0 || !unpack(packed.chars, text.length - 1));
        free(back);
        free(text.chars);
        free(packed.chars);
    }
}

TEST(a_link_holds_all_of_a_level) {
    char *link = share_level(level_from(every_warp, NULL));
    assert_url_safe(link);
    assert_int_equal(share_read(link, &replay, &level, &error), SHARED_LEVEL);
    char *text = level_write(&level);
    assert_string_equal(text, every_warp);
    free(text);
    free(link);
}

TEST(a_link_holds_all_of_a_replay_and_is_shorter) {
    Replay played;
    record_wander(&played, (Rules){0}, 1, 1000);
    char *link = share_replay(&played), *text = replay_write(&played);
    assert_url_safe(link);
    assert_true(strlen(link) < strlen(text));
    char *folded = replace_all(link, "replay1-", "#replay1-\r\n ");
    assert_int_equal(share_read(folded, &replay, &level, &error), SHARED_REPLAY);
    char *back = replay_write(&replay);
    assert_string_equal(back, text);
    free(back);
    free(folded);
    free(text);
    free(link);
    replay_release(&played);
    replay_release(&replay);
}

TEST(a_link_opens_as_mail_and_chat_pass_it_on) {
    const char *const insides[] = {"", " ", "%20", "%0A", "%0d%0a%3E%20", "\n> ", "%E2%80%8B"};
    const char *const endings[] = {"", ".", ")", ").", "%29", "%22,", ">", "_", "!", "?utm=a", "%"};
    char *link = share_level(level_from(every_warp, NULL));
    for (int i = 0; i < (int)strlen(link); i++) {
        char *passed = text_format("#%.*s%s%s%s", i, link, insides[i % COUNT_OF(insides)], link + i,
                                   endings[i % COUNT_OF(endings)]);
        assert_int_equal(share_read(passed, &replay, &level, &error), SHARED_LEVEL);
        char *again = share_level(&level);
        assert_string_equal(again, link);
        free(again);
        free(passed);
    }
    free(link);
}

TEST(a_link_that_is_cut_or_newer_is_refused) {
    char *link = share_level(level_from(every_warp, NULL));
    for (size_t size = strlen(link); size-- > 0;) {
        link[size] = '\0';
        assert_int_equal(share_read(link, &replay, &level, &error), SHARED_NOTHING);
        assert_contains(error.text, size < strlen("level") ? "neither" : "cut short");
    }
    assert_int_equal(share_read("replay2-abcd", &replay, &level, &error), SHARED_NOTHING);
    assert_contains(error.text, "newer version");
    free(link);
}

RUN_TESTS(CASE(any_text_is_packed_and_unpacked), CASE(a_link_holds_all_of_a_level),
          CASE(a_link_holds_all_of_a_replay_and_is_shorter),
          CASE(a_link_opens_as_mail_and_chat_pass_it_on),
          CASE(a_link_that_is_cut_or_newer_is_refused))
