#include "scratch.h"
#include "unit.h"

#include "host/config.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

#define FILE_NAME "config.ini"

static Error error;

static Settings load(const char *text) {
    enter_scratch();
    put_file(FILE_NAME, text);
    return config_load(FILE_NAME, &error);
}

static const char *after_saving(const char *text, const char *key, const char *value) {
    load(text);
    assert_true(config_save(FILE_NAME, key, value, &error));
    return get_file(FILE_NAME);
}

TEST(the_first_release_s_file_still_opens) {
    Settings settings = config_load("fixtures/v1/config.ini", &error);
    assert_string_equal(error.text, "");
    assert_string_equal(settings.name, "Zoë; \"Z\"");
    assert_string_equal(settings.server, "https://snake.example.org/play");
    assert_true(settings.look == LOOK_LCD && settings.volume == 30 && settings.muted);
    assert_true(settings.grid_lines && !settings.grace && settings.reduced_motion);
    assert_true(settings.front_end == FRONT_END_TERMINAL && settings.keys[BIND_PAUSE] == ';');
    assert_true(settings.mode == MODE_DOTS && settings.custom.height == 9);
    assert_int_equal(settings.custom.twists, TWIST_BIT(TWIST_WRAP) | TWIST_BIT(TWIST_DARK));
}

TEST(a_file_reads_as_people_write_it) {
    Settings settings = load("\xef\xbb\xbf[Game]\r\n\r\n# note\r\nVOLUME=7 ; quiet\r\n"
                             "\t Look : LCD # green\rname = Player #1  \r\n  mute = On");
    assert_string_equal(error.text, "");
    assert_true(settings.volume == 7 && settings.look == LOOK_LCD && settings.muted);
    assert_string_equal(settings.name, "Player #1");
}

TEST(tabs_and_no_break_spaces_are_blanks) {
    Settings settings = load("volume = 7\t#quiet\n\u00a0look\u00a0=\u00a0lcd\u00a0; green\n"
                             "server\thttp://a:1/\nmute\t=\tyes\t# hush\nname \t A\u00a0B\u00a0\n");
    assert_string_equal(error.text, "");
    assert_true(settings.volume == 7 && settings.look == LOOK_LCD && settings.muted);
    assert_string_equal(settings.server, "http://a:1/");
    assert_string_equal(settings.name, "A\u00a0B");
    assert_string_equal(after_saving("volume\u00a0=\u00a01\t# a\n", "volume", "22"),
                        "volume\u00a0=\u00a022\t# a\n");
    assert_string_equal(after_saving("volume\t1\n", "volume", "22"), "volume\t22\n");
}

TEST(windows_1252_is_read_and_kept_while_it_can_be) {
    Settings settings = load("name = Zo\xeb\x92s\n");
    assert_string_equal(settings.name, "Zoë’s");
    assert_string_equal(after_saving("; \x96\n", "name", "€é"), "; \x96\nname = \x80\xe9\n");
    assert_string_equal(after_saving("; \x96\n", "name", "Я"), "; –\nname = Я\n");
}

TEST(bad_lines_are_numbered_and_the_rest_applies) {
    Settings settings = load("\nvolume = 101\nmute = yes\nwhat\ncolour = red\nname = \"A\n= 1\n"
                             "name = \"A\" B\n[open\ngrid_lines = yes\n");
    assert_contains(error.text, "config.ini line 2: volume: '101' is not");
    assert_contains(error.text, "line 4, line 5, line 6, line 7, line 8, line 9)");
    assert_true(settings.muted && settings.grid_lines && !settings.name[0]);
    assert_int_equal(settings.volume, settings_default().volume);
}

TEST(a_long_comment_hides_nothing_and_a_long_value_is_not_cut) {
    Text text = {0};
    text_add(&text, ";%0198dmute = yes\nvolume = 5 ; %0300d\nname = A%300s\n", 0, 0, "B");
    Settings settings = load(text.chars);
    assert_true(!settings.muted && settings.volume == 5 && !settings.name[0]);
    assert_contains(error.text, "line 3: this line is too long");
    free(text.chars);
}

TEST(saving_changes_one_value_and_nothing_else) {
    assert_string_equal(
        after_saving("; caf\xe9\r\nvolume=1\r\noops\r\n  Volume : 2  ; mine\r\n", "volume", "33"),
        "; caf\xe9\r\nvolume=1\r\noops\r\n  Volume : 33  ; mine\r\n");
    assert_string_equal(after_saving("a\r\nb", "mute", "yes"), "a\r\nb\r\nmute = yes\r\n");
    assert_string_equal(after_saving("name = ; me\n", "name", "Al"), "name = Al ; me\n");
    assert_string_equal(after_saving("name = \"a;\" # me\n", "name", "Al"), "name = Al # me\n");
    assert_string_equal(after_saving("; mute = no\n", "mute", "no"), "; mute = no\nmute = no\n");
    assert_string_equal(after_saving("", "mute", "no"), "mute = no\n");
}

TEST(a_new_file_has_a_comment_and_a_version) {
    enter_scratch();
    config_load("new/" FILE_NAME, &error);
    assert_true(!error.text[0] && file_is_missing("new"));
    assert_true(config_save("new/" FILE_NAME, "mute", "yes", &error));
    const char *text = get_file("new/" FILE_NAME);
    assert_int_equal(text[0], ';');
    assert_string_equal(strchr(text, '\n'), "\nversion = 1\nmute = yes\n");
}

TEST(any_name_comes_back) {
    static const char *const parts[] = {" ", ";",  "#", "\"", "=",      ":",
                                        "[", "\\", "a", "é",  "\u00a0", "🐍"};
    load("name = x ; \"mine\"\n");
    uint32_t seed = 1;
    for (int i = 0; i < 200; i++) {
        Text name = {0};
        for (int length = 1 + roll(&seed, i % 2 ? 4 : MAX_NAME_CHARS); length > 0; length--)
            text_add(&name, "%s", parts[roll(&seed, COUNT_OF(parts))]);
        if (check_name(name.chars, &error)) {
            assert_true(config_save(FILE_NAME, "name", name.chars, &error));
            Settings settings = config_load(FILE_NAME, &error);
            assert_string_equal(settings.name, name.chars);
        }
        free(name.chars);
    }
    assert_contains(get_file(FILE_NAME), " ; \"mine\"\n");
}

TEST(utf16_is_read_and_stays_utf16) {
    static const char before[] = "\xff\xfen\0a\0m\0e\0=\0\xe9\0\r\0\n\0";
    static const char after[] = "\xff\xfen\0a\0m\0e\0=\0B\0\r\0\n\0";
    enter_scratch();
    assert_true(file_write(FILE_NAME, before, sizeof before - 1, &error));
    Settings settings = config_load(FILE_NAME, &error);
    assert_string_equal(settings.name, "é");
    assert_true(config_save(FILE_NAME, "name", "B", &error));
    assert_memory_equal(get_file(FILE_NAME), after, sizeof after);
}

static void assert_left_alone(const char *bytes, size_t size, const char *why) {
    enter_scratch();
    assert_true(file_write(FILE_NAME, bytes, size, &error));
    config_load(FILE_NAME, &error);
    assert_true(error.text[0]);
    assert_false(config_save(FILE_NAME, "mute", "yes", &error));
    assert_contains(error.text, why);
    assert_memory_equal(get_file(FILE_NAME), bytes, size);
}

TEST(a_file_that_is_newer_or_unreadable_is_left_alone) {
    assert_left_alone("Version = 2\n", 12, "newer version");
    assert_left_alone("mute = no\n\0more", 15, "not text");
    Text blank = {0};
    text_add(&blank, "%*s", MAX_CONFIG_BYTES + 1, "");
    assert_left_alone(blank.chars, blank.length, "too large");
    load(blank.chars + 1);
    assert_string_equal(error.text, "");
    free(blank.chars);
}

// The fixture comes first, while the current folder is still tests/.
RUN_TESTS(CASE(the_first_release_s_file_still_opens), CASE(a_file_reads_as_people_write_it),
          CASE(tabs_and_no_break_spaces_are_blanks),
          CASE(windows_1252_is_read_and_kept_while_it_can_be),
          CASE(bad_lines_are_numbered_and_the_rest_applies),
          CASE(a_long_comment_hides_nothing_and_a_long_value_is_not_cut),
          CASE(saving_changes_one_value_and_nothing_else),
          CASE(a_new_file_has_a_comment_and_a_version), CASE(any_name_comes_back),
          CASE(utf16_is_read_and_stays_utf16),
          CASE(a_file_that_is_newer_or_unreadable_is_left_alone))
