// Text in any script. It needs the fonts that scripts/packages.txt lists for the tests.
#include "leaks.h"
#include "unit.h"

#include "base/languages.h"
#include "window/fonts.h"
#include "window/runs.h"

enum { SIZE = 20, BASELINE = 60 };

// The runs from left to right, with a bar after each. Those that go leftward begin with '<'.
static void assert_runs(Typefaces *faces, const char *text, const char *expected) {
    int count;
    TextRun *runs = runs_of(faces, FONT_REGULAR, text, &count);
    Text found = {0};
    for (int i = 0; i < count; i++) {
        text_add(&found, "%s%s|", runs[i].is_right_to_left ? "<" : "", runs[i].text);
        const char *first = runs[i].text;
        assert_true(TTF_GlyphIsProvided32(runs[i].face->font, (Uint32)utf8_next(&first)));
        free(runs[i].text);
    }
    assert_string_equal(found.chars, expected);
    free(found.chars);
    free(runs);
}

#define ALEF_BET "\u05D0\u05D1"
#define GIMEL_DALET "\u05D2\u05D3"
#define BEH "\u0628"
#define FAMILY "👩\u200D👩\u200D👧"

TEST(each_script_gets_its_direction_and_a_face_that_has_it) {
    assert_int_equal(TTF_Init(), 0);
    Typefaces *faces = faces_open();
    assert_runs(faces, "Score: 12", "Score: 12|");
    assert_runs(faces, "Zoë Жук 蛇へび🐍", "Zoë |Жук |蛇|へび|🐍|");
    assert_runs(faces, "a" FAMILY "👍🏽1\uFE0F\u20E3b", "a|" FAMILY "👍🏽1\uFE0F\u20E3|b|");
    assert_runs(faces, ALEF_BET " " GIMEL_DALET " wins",
                "<" GIMEL_DALET "|< |<" ALEF_BET "| |wins|");
    assert_runs(faces, ALEF_BET "12!", "<!|12|<" ALEF_BET "|");
    faces_close(faces);
    TTF_Quit();
}

TEST(every_language_finds_a_font_and_an_unknown_letter_does_not) {
    Fonts *fonts = fonts_open(&(Error){0});
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        assert_true(fonts_can_show(fonts, languages[i].letters));
    assert_false(fonts_can_show(fonts, "a\U000E1234"));
    fonts_close(fonts);
}

TEST(arabic_letters_join) {
    Fonts *fonts = fonts_open(&(Error){0});
    // Joined, this letter loses its bowl.
    assert_true(fonts_measure(fonts, BEH BEH BEH BEH, FONT_BOLD, SIZE) <
                3 * fonts_measure(fonts, BEH, FONT_BOLD, SIZE));
    fonts_close(fonts);
}

TEST(an_emoji_is_as_large_as_the_text_and_keeps_its_colours) {
    Fonts *fonts = fonts_open(&(Error){0});
    assert_in_range((int)fonts_measure(fonts, FAMILY, FONT_BOLD, SIZE), SIZE, SIZE * 3 / 2);
    SDL_Surface *pixels = SDL_CreateRGBSurfaceWithFormat(0, 200, 200, 32, SDL_PIXELFORMAT_RGB888);
    Shape black = {SHAPE_TEXT, 0xFF000000, .text = {.y = BASELINE, .size = SIZE}};
    fonts_paint(fonts, pixels, &black, "🍎");
    int red = 0;
    for (int i = 0; i < pixels->w * pixels->h; i++) {
        uint32_t rgb = ((const uint32_t *)pixels->pixels)[i] & 0xFFFFFF;
        red += rgb >> 16 > 180 && (rgb & 255) < 100;
        if (rgb)
            assert_in_range(i / pixels->w, BASELINE - SIZE, BASELINE + SIZE / 3);
    }
    assert_true(red > SIZE * SIZE / 4);
    SDL_FreeSurface(pixels);
    fonts_close(fonts);
}

TEST(any_bytes_can_be_measured_and_painted) {
    static const char *const parts[] = {"a",
                                        " ",
                                        "1",
                                        BEH,
                                        ALEF_BET,
                                        "\u0301",
                                        "\u200D",
                                        "\uFE0F",
                                        "🐍",
                                        "\xE2\x80\xAE", // NOLINT(misc-misleading-bidirectional)
                                        "\xE2\x81\xA7", // NOLINT(misc-misleading-bidirectional)
                                        "\xFF",
                                        "\U000F0000",
                                        "蛇",
                                        "(",
                                        "\u05B8"};
    Fonts *fonts = fonts_open(&(Error){0});
    SDL_Surface *pixels = SDL_CreateRGBSurfaceWithFormat(0, 200, 80, 32, SDL_PIXELFORMAT_RGB888);
    for (uint32_t seed = 1, round = 0; round < 300; round++) {
        Text text = {0};
        for (int count = 1 + roll(&seed, 8); count > 0; count--)
            text_add(&text, "%s", parts[roll(&seed, COUNT_OF(parts))]);
        assert_in_range((int)fonts_measure(fonts, text.chars, FONT_REGULAR, SIZE), 0, 16 * SIZE);
        fonts_paint(fonts, pixels,
                    &(Shape){SHAPE_TEXT, 0xFFFFFFFF, .text = {.y = BASELINE, .size = SIZE}},
                    text.chars);
        free(text.chars);
    }
    SDL_FreeSurface(pixels);
    fonts_close(fonts);
}

RUN_TESTS(CASE(each_script_gets_its_direction_and_a_face_that_has_it), CASE(arabic_letters_join),
          CASE(every_language_finds_a_font_and_an_unknown_letter_does_not),
          CASE(an_emoji_is_as_large_as_the_text_and_keeps_its_colours),
          CASE(any_bytes_can_be_measured_and_painted))
