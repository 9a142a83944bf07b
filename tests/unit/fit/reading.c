#include "reading.h"

#include "unit.h"

#include "base/words.h"
#include "engine/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In bytes. A longer word is an address or a path, and may be broken.
enum { LONGEST_WORD = 26 };

void reading_add(Reading *reading, const char *line) {
    reading->lines =
        reserve((void *)reading->lines, &reading->capacity, reading->count + 1, sizeof line);
    reading->lines[reading->count++] = line;
}

void reading_release(Reading *reading) {
    free((void *)reading->lines);
    free(reading->faults.chars);
}

void reading_fault(Reading *reading, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&reading->faults, format, arguments);
    va_end(arguments);
    text_add(&reading->faults, "\n");
}

static bool is_in_line(const Reading *reading, size_t row, const char *text, const char *word);

// `word` is the start of the word that `text` is in.
static bool goes_on(const Reading *reading, size_t row, const char *at, const char *text,
                    const char *word) {
    for (; *text; text++, at++) {
        if (*text == ' ') {
            word = text + strspn(text, " ");
            if (!*word || is_in_line(reading, row + 1, word, word))
                return true;
        }
        if (text > word && ((*text | text[-1]) & 0x80) && text == word + word_length(word)) {
            word = text;
            if (is_in_line(reading, row + 1, word, word))
                return true;
        }
        if (*at != *text)
            return word_length(word) > LONGEST_WORD && text > word &&
                   is_in_line(reading, row + 1, text, word);
    }
    return true;
}

static bool is_in_line(const Reading *reading, size_t row, const char *text, const char *word) {
    if (row >= reading->count)
        return false;
    for (const char *at = reading->lines[row]; (at = strchr(at, *text)) != NULL; at++)
        if (goes_on(reading, row, at, text, word))
            return true;
    return false;
}

bool reading_has(const Reading *reading, const char *text) {
    text += strspn(text, " ");
    for (size_t row = 0; *text && row < reading->count; row++)
        if (is_in_line(reading, row, text, text))
            return true;
    return !*text;
}

bool reading_has_item(const Reading *reading, const ViewItem *item) {
    // A field scrolls, a day's value is only spoken, and a picture's may be left to its picture.
    bool has_value = item->kind == ITEM_BUTTON || item->kind == ITEM_CHOICE;
    bool is_whole =
        reading_has(reading, item->label) && (!has_value || reading_has(reading, item->value));
    for (int i = 0; i < item->cell_count; i++)
        is_whole = is_whole && reading_has(reading, item->cells[i]);
    return is_whole;
}

void reading_expect(Reading *reading, const char *part, const char *text) {
    if (text && !reading_has(reading, text))
        reading_fault(reading, "the %s is cut or covered: %s", part, text);
}

static void expect_figures(Reading *reading, const View *view) {
    const Game *game = view->board.game;
    char figures[32];
    for (int i = 0; i < game->snake_count && *view->board.names[0]; i++) {
        standing_of(view, i, figures, sizeof figures);
        reading_expect(reading, "standing", figures);
    }
    if (*view->score_line && !*view->board.names[0]) {
        snprintf(figures, sizeof figures, "%d", game->snakes[0].score);
        reading_expect(reading, "score", view->look->style->is_soft ? figures : view->score_line);
    }
    bool has_stats = view->layout == LAYOUT_BOARD && !view_is_versus(view);
    for (int i = 0; has_stats && i < view->stat_count; i++) {
        reading_expect(reading, "stat's label", view->stats[i].label);
        reading_expect(reading, "stat", view->stats[i].value);
    }
}

// Nothing has been scored while the cards are there, so they may take the scores' room.
void reading_expect_game(Reading *reading, const View *view) {
    if (view->board.intro_count == 0)
        expect_figures(reading, view);
    for (int i = 0; view->layout == LAYOUT_BOARD && i < view->board.intro_count; i++) {
        reading_expect(reading, "twist's name", view->board.intros[i].label);
        reading_expect(reading, "twist's card", view->board.intros[i].help);
    }
}

void reading_expect_hints(Reading *reading, const View *view) {
    for (int i = 0; i < view->hint_count; i++)
        reading_expect(reading, "hint", view->hints[i].label);
}

int focus_near(const View *view, int item) {
    for (int i = item; i < view->item_count; i++)
        if (view->items[i].focusable)
            return i;
    for (int i = item; i >= 0; i--)
        if (view->items[i].focusable)
            return i;
    return -1;
}

bool report_faults(const View *view, const char *where, const char *faults, const char *picture,
                   int *count) {
    static bool is_told[65521];
    ++*count;
    bool *told = &is_told[hash_text(faults) % COUNT_OF(is_told)];
    if (*told)
        return false;
    fprintf(stderr, "#%d \"%s\", %s, in the look %s:\n%s%s", *count, view->title, where,
            view->look->name, faults, picture ? picture : "");
    return *told = true;
}
