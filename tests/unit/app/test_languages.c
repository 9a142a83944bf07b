// The real translations: which is spoken, and how it is read.
#include "rig.h"

#include "base/catalogue.h"
#include "base/languages.h"
#include "base/words.h"
#include "formats/refusals.h"
#include "po/built_in.h"

#include <stdlib.h>
#include <string.h>

static Rig *rig_in(const char *locales) {
    offer_built_in_languages();
    Rig *rig = rig_create();
    AppOptions options = rig_options(rig, NULL);
    options.locales = locales;
    rig_start(rig, options);
    return rig;
}

static void speak(const char *code) {
    offer_built_in_languages();
    assert_true(language_choose(language_among(code)));
}

TEST(the_first_of_our_languages_in_a_list_is_taken) {
    static const char *const cases[][2] = {
        {"de_AT.UTF-8", "de"}, {"pl:pt-PT:fr", "pt_BR"}, {":ja", "ja"}, {"en-GB:ru", "en"},
        {"fry:est", "en"},     {"C.UTF-8", "en"},        {"", "en"},    {"fr@euro", "fr"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(languages[language_among(cases[i][0])].code, cases[i][1]);
}

TEST(every_language_has_its_words) {
    for (int language = 1; language < LANGUAGE_COUNT; language++) {
        speak(languages[language].code);
        assert_string_not_equal(tr("Settings"), "Settings");
        assert_string_not_equal(tr(NC_("twist", "arrows")), "arrows");
        assert_string_equal(tr("words that nobody translated"), "words that nobody translated");
    }
    speak("en");
    assert_string_equal(tr(NC_("twist", "arrows")), "arrows");
}

TEST(plurals_follow_the_language) {
    static const struct {
        const char *code;
        int64_t count;
        const char *text;
    } cases[] = {{"ru", 1, "%d день"},   {"ru", 3, "%d дня"},     {"ru", 11, "%d дней"},
                 {"ru", 21, "%d день"},  {"ru", 1112, "%d дней"}, {"ru", 1102, "%d дня"},
                 {"fr", 0, "%d jour"},   {"fr", 200, "%d jours"}, {"de", 0, "%d Tage"},
                 {"de", 101, "%d Tage"}, {"ja", 2, "%d日"},       {"en", 1, "%d day"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        speak(cases[i].code);
        assert_string_equal(tr_count("%d day", "%d days", cases[i].count), cases[i].text);
    }
}

TEST(dates_follow_the_language) {
    static const char *const cases[][2] = {
        {"de", "06.05.2030"}, {"fr", "06/05/2030"}, {"ja", "2030/05/06"}, {"en", "2030-05-06"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        speak(cases[i][0]);
        char *text = date_describe(20300506);
        assert_string_equal(text, cases[i][1]);
        free(text);
    }
}

TEST(the_setting_takes_effect_at_once_and_outranks_the_system) {
    Rig *rig = rig_in("de_DE");
    choose(rig, "Mehr");
    choose(rig, "Optionen");
    choose(rig, "Sprache");
    choose(rig, "日本語");
    assert_string_equal(view(rig)->title, "設定");

    AppOptions options = rig_options(rig, NULL);
    options.locales = "de_DE";
    rig_start(rig, options);
    choose(rig, "その他");
    choose(rig, "設定");
    choose(rig, "言語");
    choose(rig, "システムと同じ");
    assert_string_equal(view(rig)->title, "Optionen");
    rig_destroy(rig);
    assert_string_equal(tr("Settings"), "Settings");
}

static bool has_latin_only(void *context, const char *letters) {
    (void)context;
    return utf8_next(&letters) < 0x100;
}

TEST(a_language_that_cannot_be_shown_gives_way_to_english) {
    Rig *rig = rig_in("ja");
    app_check_letters(rig->app, has_latin_only, NULL);
    choose(rig, "More");
    choose(rig, "Settings");
    choose(rig, "Language");
    choose(rig, "ru");
    assert_non_null(strstr(view(rig)->notice, "font"));
    choose(rig, "Español");
    assert_string_equal(view(rig)->title, "Ajustes");
    rig_destroy(rig);
}

TEST(a_catalogue_that_is_cut_short_is_refused) {
    char *text = text_format("%0200d\n0001Q\nb\tc\n", 0);
    Catalogue *catalogue = catalogue_read(text);
    assert_string_equal(catalogue_find(catalogue, "a", 1), "b");
    assert_null(catalogue_find(catalogue, "b", 1));
    free(catalogue);
    while (*text) {
        text[strlen(text) - 1] = '\0';
        assert_null(catalogue_read(text));
    }
    free(text);
}

TEST(a_servers_refusal_is_translated_if_it_is_known) {
    speak("de");
    Error error;
    refusal_translate(&error, "too many submissions; try again in 12 s");
    assert_string_equal(error.text, "zu viele Einsendungen; versuche es in 12 s wieder");
    refusal_translate(&error, "100%s new");
    assert_string_equal(error.text, "100%s new");
    speak("en");
}

TEST(japanese_breaks_between_characters_but_keeps_its_punctuation) {
    const char *text = "「ワープ」を15個、 two words";
    static const char *const words[] = {"「ワープ」", "を", "15個、", "two", "words"};
    assert_int_equal(words_within(text, strlen("「ワープ」を15")), strlen("「ワープ」を"));
    for (int i = 0; i < COUNT_OF(words); i++) {
        assert_int_equal(word_length(text), strlen(words[i]));
        text += strlen(words[i]);
        text += strspn(text, " ");
    }
}

RUN_TESTS(CASE(the_first_of_our_languages_in_a_list_is_taken), CASE(every_language_has_its_words),
          CASE(plurals_follow_the_language), CASE(dates_follow_the_language),
          CASE(the_setting_takes_effect_at_once_and_outranks_the_system),
          CASE(a_language_that_cannot_be_shown_gives_way_to_english),
          CASE(a_catalogue_that_is_cut_short_is_refused),
          CASE(a_servers_refusal_is_translated_if_it_is_known),
          CASE(japanese_breaks_between_characters_but_keeps_its_punctuation))
