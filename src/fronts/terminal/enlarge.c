#include "terminal/enlarge.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

// How a stamp's letters fill a larger cell: as a picture of three by three parts, of which the
// middle row and column are as long as need be.
typedef struct {
    const char *text, *parts;
    bool is_line; // instead the middle is one character, and the sides are as long as need be
} Pattern;

static const Pattern patterns[] = {
    {"│ ", " │  │  │ ", true},  {"──", "   ───   ", true},  {"╰─", " │  ╰─   ", true},
    {"╯ ", " │ ─╯    ", true},  {"╭─", "    ╭─ │ ", true},  {"╮ ", "   ─╮  │ ", true},
    {"▁▕", "  ▕  ▕▁▁▁", false}, {"[]", "┌─┐│ │└─┘", false}, {"◖◗", "▄█▄███▀█▀", false},
    {"▄▄", "      ███", false}, {"▀▀", "███      ", false}, {"█ ", "█  █  █  ", false},
    {" █", "  █  █  █", false},
};

static int part_at(int at, int length, bool is_line) {
    if (is_line)
        return (at >= (length - 1) / 2) + (at > (length - 1) / 2);
    return (at > 0) + (at == length - 1);
}

static int32_t code_at(const char *text, int index) {
    int32_t code = utf8_next(&text);
    while (index-- > 0)
        code = utf8_next(&text);
    return code ? code : ' ';
}

static void draw_pattern(Sheet *sheet, Rect box, Pen pen, const Pattern *pattern) {
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++) {
            int part = 3 * part_at(y, box.height, pattern->is_line) +
                       part_at(x, box.width, pattern->is_line);
            sheet_put(sheet, box.x + x, box.y + y, (Glyph){code_at(pattern->parts, part), 0, pen});
        }
}

// A pair of eyes, at the edge that the head faces. Returns false for any other stamp.
static bool draw_eyes(Sheet *sheet, Rect box, const Stamp *stamp) {
    static const char *const eyes[DIR_NONE] = {"''", " :", "..", ": "};
    Direction gaze = DIR_UP;
    while (gaze < DIR_NONE && strcmp(stamp->text, eyes[gaze]) != 0)
        gaze++;
    if (gaze == DIR_NONE)
        return false;
    for (int i = 0; i < 2; i++) {
        Point at = {gaze == DIR_RIGHT || (gaze != DIR_LEFT && i) ? box.width - 2 : 1,
                    gaze == DIR_DOWN || (gaze != DIR_UP && i) ? box.height - 1 : 0};
        sheet_write(sheet, box.x + at.x, box.y + at.y, 1, stamp->pen, "●");
    }
    return true;
}

void draw_enlarged(Sheet *sheet, Rect box, const Stamp *stamp) {
    bool is_rich = sheet_is_rich(sheet);
    sheet_fill(sheet, box, stamp->pen);
    for (int i = 0; is_rich && i < COUNT_OF(patterns); i++) {
        if (strcmp(stamp->text, patterns[i].text) == 0) {
            draw_pattern(sheet, box, stamp->pen, &patterns[i]);
            return;
        }
    }
    // A block of colour needs its letters once, and so does a mark on the floor. Any other stamp
    // is nothing but its letters.
    bool is_block = is_rich && !stamp->is_floor && stamp->pen.bg != sheet->look.field &&
                    stamp->pen.bg != sheet->look.page;
    bool is_mark = code_at(stamp->text, 0) == ' ' || code_at(stamp->text, 1) == ' ';
    if (is_block && draw_eyes(sheet, box, stamp))
        return;
    if (is_block || is_mark)
        box = (Rect){box.x + box.width / 2 - 1, box.y + (box.height - 1) / 2, 2, 1};
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            sheet_put(sheet, box.x + x, box.y + y,
                      (Glyph){code_at(stamp->text, x % 2), 0, stamp->pen});
}
