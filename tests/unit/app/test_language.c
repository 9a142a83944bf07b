// Under a language that has no letters, any English word left on a screen was not translated.
#include "rig.h"

#include "base/languages.h"
#include "engine/hash.h"
#include "formats/campaign.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 4096 };

static struct {
    const char *english;
    char *masked;
} texts[SLOTS];
static int text_count;

// Puts '~' for each letter that is not part of a conversion such as %lld.
static const char *mask(const char *text, const char *many, int64_t count) {
    const char *english = many && count != 1 ? many : text;
    size_t i = hash_text(english) % SLOTS;
    while (texts[i].english && strcmp(texts[i].english, english) != 0)
        i = (i + 1) % SLOTS;
    if (texts[i].english)
        return texts[i].masked;
    assert_true(++text_count < SLOTS);
    texts[i].english = text_copy(english);
    texts[i].masked = text_copy(english);
    for (char *at = texts[i].masked; *at; at++) {
        if (*at == '%')
            at += 1 + strspn(at + 1, "0123456789.*lz");
        else if (isalpha((unsigned char)*at))
            *at = '~';
    }
    return texts[i].masked;
}

// Names of levels, languages and keys are the same in every language.
static char *proper_names(void) {
    Text names = {0};
    text_add(&names, "Top level.txt http cdef ab ");
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        text_add(&names, "%s ", languages[i].name);
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        campaign_level(&level, i);
        text_add(&names, "%s ", level.name);
    }
    return names.chars;
}

static void check_text(const char *text, const char *names) {
    for (const char *at = text; *at;) {
        int length = 0;
        while (isalpha((unsigned char)at[length]))
            length++;
        char *word = text_format("%.*s", length, at);
        bool is_four_keys = length == 4 && strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 4;
        if (length > 1 && !is_four_keys && !strstr(names, word))
            assert_string_equal(text, "(translated)");
        free(word);
        at += MAX(length, 1);
    }
}

static void check_view(const View *shown, const char *names) {
    const char *lines[] = {shown->title,         shown->subtitle, shown->score_line,
                           shown->status,        shown->notice,   shown->board.names[0],
                           shown->board.names[1]};
    for (int i = 0; i < COUNT_OF(lines); i++)
        check_text(lines[i], names);
    for (int row = 0; row < shown->item_count; row++) {
        const ViewItem *item = &shown->items[row];
        check_text(item->label, names);
        check_text(item->kind == ITEM_FIELD ? "" : item->value, names);
        check_text(item->help, names);
        check_text(item->action ? item->action : "", names);
        for (int i = 0; i < item->cell_count; i++)
            check_text(item->cells[i], names);
    }
    for (int i = 0; shown->easel && i < shown->easel->button_count; i++) {
        check_text(shown->easel->buttons[i].label, names);
        check_text(shown->easel->buttons[i].help, names);
    }
    for (int i = 0; i < shown->hint_count; i++) {
        check_text(shown->hints[i].key_name, names);
        check_text(shown->hints[i].label, names);
    }
    for (int i = 0; i < shown->stat_count; i++) {
        check_text(shown->stats[i].label, names);
        check_text(shown->stats[i].value, names);
    }
}

static void wander(Rig *rig, uint32_t *seed) {
    static const Key keys[] = {PRESS_UP, PRESS_LEFT, PRESS_ESCAPE, PRESS_ESCAPE, PRESS_TAB, ' ',
                               'r',      't',        'v',          'e',          'g',       'm'};
    const View *shown = view(rig);
    int way = roll(seed, 10);
    if (way < (shown->item_count ? 1 : 6))
        pass(rig, 900);
    else if (way < 7 && shown->item_count)
        send(rig, (Input){.kind = INPUT_CHOOSE, .index = roll(seed, shown->item_count)});
    else if (shown->typing)
        press(rig, roll(seed, 2) ? '1' : PRESS_ESCAPE);
    else
        press(rig, keys[roll(seed, COUNT_OF(keys))]);
}

TEST(every_word_on_every_screen_is_translated) {
    language_use(mask);
    char *names = proper_names();
    for (uint32_t run = 0; run < 150; run++) {
        uint32_t seed = run;
        Rig *rig = rig_create();
        AppOptions options = rig_options(rig, run % 3 ? NULL : &(Rules){0});
        options.in_browser = run % 2;
        options.has_touch = run % 5 == 0;
        options.server = run % 4 ? "http://1.1" : "";
        rig_start(rig, options);
        for (int step = 0; step < 120 && !app_is_done(rig->app); step++) {
            check_view(view(rig), names);
            wander(rig, &seed);
        }
        rig_destroy(rig);
    }
    free(names);
    assert_true(text_count > 250);
}

TEST(a_long_notice_is_shown_whole) {
    Text notice = {0};
    for (int i = 0; i < 9000; i++)
        text_add(&notice, "%d ", i);
    Rig *rig = rig_create();
    AppOptions options = rig_options(rig, NULL);
    options.notice = notice.chars;
    rig_start(rig, options);
    assert_string_equal(view(rig)->notice, notice.chars);

    Error error;
    fail(&error, "%s", notice.chars);
    assert_string_equal(error.text + strlen(error.text) - 3, "...");
    free(notice.chars);
    rig_destroy(rig);
}

RUN_TESTS(CASE(a_long_notice_is_shown_whole), CASE(every_word_on_every_screen_is_translated))
