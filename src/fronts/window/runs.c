#include "window/runs.h"

#include "base/memory.h"
#include "base/text.h"

#include <fribidi.h>
#include <hb.h>

enum {
    JOINER = 0x200D,
    EMOJI_SELECTOR = 0xFE0F,
    FIRST_EMOJI = 0x1F000,
    LAST_EMOJI = 0x1FAFF,
    FIRST_SKIN_TONE = 0x1F3FB,
    LAST_SKIN_TONE = 0x1F3FF,
};

// All but `order` are by a character's place in the text.
typedef struct {
    int length;
    FriBidiChar *codes;
    FriBidiLevel *levels; // odd for right to left
    Typeface **faces;
    hb_script_t *scripts;
    FriBidiStrIndex *order; // those places, from left to right
} Characters;

static Characters decode(const char *text) {
    size_t room = strlen(text) + 1;
    Characters line = {.codes = allocate(room, sizeof(FriBidiChar)),
                       .levels = allocate(room, sizeof(FriBidiLevel)),
                       .faces = allocate(room, sizeof(Typeface *)),
                       .scripts = allocate(room, sizeof(hb_script_t)),
                       .order = allocate(room, sizeof(FriBidiStrIndex))};
    for (int32_t code; (code = utf8_next(&text)) != 0;)
        line.codes[line.length++] = code == UTF8_BROKEN ? 0xFFFD : (FriBidiChar)code;
    return line;
}

static void release(Characters *line) {
    free(line->codes);
    free(line->levels);
    free((void *)line->faces);
    free(line->scripts);
    free(line->order);
}

// A sentence of the game's own that begins with a Hebrew name still reads from the left.
static void find_order(Characters *line) {
    FriBidiParType base = FRIBIDI_PAR_ON;
    for (int i = 0; i < line->length; i++)
        if (fribidi_get_bidi_type(line->codes[i]) == FRIBIDI_TYPE_LTR)
            base = FRIBIDI_PAR_LTR;
    if (!fribidi_log2vis(line->codes, line->length, &base, NULL, NULL, line->order, line->levels))
        memory_exhausted();
}

// Whether a character is drawn as one with the one before, like an accent or an emoji's parts.
static bool clings(const Characters *line, int i) {
    FriBidiChar code = line->codes[i];
    hb_unicode_general_category_t kind =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
    return kind == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           kind == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           kind == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK ||
           kind == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
           (code >= FIRST_SKIN_TONE && code <= LAST_SKIN_TONE) ||
           (line->codes[i - 1] == JOINER && line->faces[i - 1]->is_colour);
}

static void find_faces(Characters *line, Typefaces *faces, Font font) {
    for (int i = 0; i < line->length; i++) {
        FriBidiChar code = line->codes[i];
        bool is_emoji =
            (code >= FIRST_EMOJI && code <= LAST_EMOJI) || line->codes[i + 1] == EMOJI_SELECTOR;
        line->faces[i] =
            i > 0 && clings(line, i) ? line->faces[i - 1] : face_for(faces, font, code, is_emoji);
        // Digits, signs and accents go with the script before them.
        hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code);
        if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED)
            script = i > 0 ? line->scripts[i - 1] : HB_SCRIPT_LATIN;
        line->scripts[i] = script;
    }
}

static bool share_a_run(const Characters *line, int a, int b) {
    return line->faces[a] == line->faces[b] && line->scripts[a] == line->scripts[b] &&
           line->levels[a] == line->levels[b];
}

static TextRun run_from(const Characters *line, int first, int end) {
    TextRun run = {.text = allocate((size_t)(end - first) * 4 + 1, 1),
                   .face = line->faces[first],
                   .is_right_to_left = FRIBIDI_LEVEL_IS_RTL(line->levels[first])};
    hb_tag_to_string(hb_script_to_iso15924_tag(line->scripts[first]), run.script);
    fribidi_unicode_to_charset(FRIBIDI_CHAR_SET_UTF8, line->codes + first, end - first, run.text);
    return run;
}

TextRun *runs_of(Typefaces *faces, Font font, const char *text, int *count) {
    Characters line = decode(text);
    find_order(&line);
    find_faces(&line, faces, font);
    TextRun *runs = NULL;
    size_t capacity = 0;
    *count = 0;
    // A run's characters stay side by side in any order, so one of them leads to all.
    for (int place = 0; place < line.length;) {
        int first = line.order[place], end = first + 1;
        while (first > 0 && share_a_run(&line, first - 1, first))
            first--;
        while (end < line.length && share_a_run(&line, first, end))
            end++;
        runs = reserve(runs, &capacity, (size_t)*count + 1, sizeof *runs);
        runs[(*count)++] = run_from(&line, first, end);
        place += end - first;
    }
    release(&line);
    return runs;
}
