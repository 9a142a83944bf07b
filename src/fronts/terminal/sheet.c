#include "terminal/sheet.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/words.h"
#include "terminal/palette.h"

#include <curses.h>
#include <langinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

// Terminals disagree on how wide these make a character, so they are left out.
enum { JOINER = 0x200d, AS_EMOJI = 0xfe0f };

void sheet_init(Sheet *sheet) {
    *sheet = (Sheet){.has_utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0};
    const char *no_colour = getenv("NO_COLOR");
    if ((!no_colour || !*no_colour) && has_colors() && start_color() == OK && COLORS >= 8) {
        use_default_colors();
        // A direct-colour terminal numbers its colours by their RGB, but for the first eight.
        sheet->colours = COLORS == 256 ? 256 : 8;
    }
}

void sheet_release(Sheet *sheet) {
    free(sheet->glyphs);
    free(sheet->shown);
}

void sheet_resize(Sheet *sheet, int width, int height) {
    if (sheet->glyphs && sheet->width == width && sheet->height == height)
        return;
    sheet_release(sheet);
    sheet->width = width;
    sheet->height = height;
    sheet->glyphs = allocate((size_t)width * (size_t)height, sizeof(Glyph));
    sheet->shown = allocate((size_t)width * (size_t)height, sizeof(Glyph));
}

void sheet_follow_terminal(Sheet *sheet) {
    sheet_resize(sheet, COLS, LINES);
}

void sheet_begin(Sheet *sheet, const Look *look) {
    sheet->look = palette_adapt(look, sheet->colours);
    sheet_fill(sheet, (Rect){0, 0, sheet->width, sheet->height}, sheet_pen(sheet, RGB_DEFAULT, 0));
}

static void send_run(const Sheet *sheet, int x, int y, Glyph glyph, int count) {
    Pen pen = glyph.pen;

    int fg = palette_index(pen.fg, sheet->colours), bg = palette_index(pen.bg, sheet->colours);
    int pair = fg < 0 && bg < 0 ? 0 : alloc_pair(fg, bg);
    pair = MAX(pair, 0);
    attr_t attributes = (pen.style & BOLD ? A_BOLD : 0) | (pen.style & REVERSE ? A_REVERSE : 0);
    cchar_t cell;
    setcchar(&cell, (wchar_t[]){glyph.code, glyph.mark, 0}, attributes, 0, &pair);
    if (count > 1)
        mvhline_set(y, x, &cell, count);
    else
        mvadd_wch(y, x, &cell);
}

// Curses compares rows by their text alone. It would take a snake that moves down
// for scrolling, and repaint the whole field, so each row's text is made unique:
// one of its blanks, in a column of its own, becomes a no-break space.
static void tell_rows_apart(Sheet *sheet) {
    for (int y = 0; y < MIN(sheet->height, sheet->width - 1); y++) {
        Glyph *glyph = &sheet->glyphs[(y + 1) * sheet->width - 2 - y];
        if (glyph->code == ' ' && glyph->pen.fg == RGB_DEFAULT && glyph->pen.bg != RGB_DEFAULT)
            glyph->code = 0xa0;
    }
}

void sheet_show(Sheet *sheet) {
    if (sheet_is_rich(sheet))
        tell_rows_apart(sheet);
    for (int y = 0; y < sheet->height; y++) {
        Glyph *row = sheet->glyphs + y * sheet->width, *shown = sheet->shown + y * sheet->width;
        size_t size = (size_t)sheet->width * sizeof *row;
        if (memcmp(row, shown, size) == 0)
            continue;
        for (int x = 0, count; x < sheet->width; x += count) {
            count = 1;
            if (row[x].code == 0 || memcmp(&row[x], &shown[x], sizeof *row) == 0)
                continue;
            while (x + count < sheet->width && memcmp(&row[x + count], &row[x], sizeof *row) == 0)
                count++;
            send_run(sheet, x, y, row[x], count);
        }
        memcpy(shown, row, size);
    }
    refresh();
}

void sheet_put(Sheet *sheet, int x, int y, Glyph glyph) {
    if (x < 0 || x >= sheet->width || y < 0 || y >= sheet->height)
        return;
    Glyph *at = &sheet->glyphs[y * sheet->width + x];
    // Half of a wide character cannot stay.
    if (at->code == 0 && glyph.code != 0 && x > 0)
        at[-1].code = ' ';
    if (x + 1 < sheet->width && at[1].code == 0)
        at[1].code = ' ';
    *at = glyph;
}

void sheet_fill(Sheet *sheet, Rect box, Pen pen) {
    int left = MAX(box.x, 0), right = MIN(box.x + box.width, sheet->width);
    Glyph blank = {' ', 0, pen};
    for (int y = MAX(box.y, 0); y < MIN(box.y + box.height, sheet->height) && left < right; y++) {
        sheet_put(sheet, left, y, blank);
        sheet_put(sheet, right - 1, y, blank);
        for (int x = left; x < right; x++)
            sheet->glyphs[y * sheet->width + x] = blank;
    }
}

// Reads a character, as one that the locale can show.
static int32_t next_code(const char **text, int *columns) {
    int32_t code = utf8_next(text);
    *columns = code < 0x80 ? 1 : wcwidth(code);
    if (code >= 0 && *columns >= 0)
        return code;
    *columns = 1;
    return '?';
}

int text_columns(const char *text) {
    int total = 0;
    for (int columns; next_code(&text, &columns) != 0;)
        total += columns;
    return total;
}

int sheet_write(Sheet *sheet, int x, int y, int room, Pen pen, const char *text) {
    room = MIN(room, sheet->width - x);
    int used = 0, columns, last_x = -1;
    Glyph last = {0};
    for (int32_t code; (code = next_code(&text, &columns)) != 0 && used + columns <= room;) {
        if (columns > 0) {
            last = (Glyph){code, 0, pen};
            last_x = x + used;
            used += columns;
        } else if (last.mark == 0 && code != JOINER && code != AS_EMOJI) {
            last.mark = code;
        }
        sheet_put(sheet, last_x, y, last);
        if (last_x >= 0 && x + used - last_x == 2)
            sheet_put(sheet, last_x + 1, y, (Glyph){0, 0, pen});
    }
    return used;
}

void sheet_centre(Sheet *sheet, Rect box, Pen pen, const char *text) {
    int indent = MAX(box.width - text_columns(text), 0) / 2;
    sheet_write(sheet, box.x + indent, box.y, box.width - indent, pen, text);
}

void sheet_frame(Sheet *sheet, Rect box, Pen pen) {
    static const char *const rich[] = {"╭", "─", "╮", "│", " ", "│", "╰", "─", "╯"};
    static const char *const plain[] = {"+", "-", "+", "|", " ", "|", "+", "-", "+"};
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            int part = 3 * ((y > 0) + (y == box.height - 1)) + (x > 0) + (x == box.width - 1);
            bool is_rich = sheet->has_utf8 && !sheet->look.style->is_lettered;
            sheet_write(sheet, box.x + x, box.y + y, 1, pen, (is_rich ? rich : plain)[part]);
        }
    }
}

// Where the line that starts at `text` ends: between words if it can.
static const char *line_end(const char *text, int width) {
    const char *start = text;
    for (int used = 0, columns;; used += columns) {
        const char *here = text;
        if (next_code(&text, &columns) == 0)
            return here;
        if (used + columns > width && here > start) {
            size_t words = words_within(start, (size_t)(here - start));
            return words ? start + words : here;
        }
    }
}

int sheet_rows(const char *text, int width) {
    int rows = 0;
    for (; *text; rows++) {
        text = line_end(text, width);
        text += strspn(text, " ");
    }
    return rows;
}

int word_columns(const char *text) {
    int widest = 0;
    for (; *text; text += strspn(text, " ")) {
        int word = 0;
        for (const char *end = text + word_length(text); text < end;) {
            int columns;
            next_code(&text, &columns);
            word += columns;
        }
        widest = MAX(widest, word);
    }
    return widest;
}

int sheet_paragraph(Sheet *sheet, Rect box, Pen pen, bool centred, const char *text) {
    int rows = 0;
    for (const char *end; *text; text = end + strspn(end, " "), rows++) {
        end = line_end(text, box.width);
        char *line = text_format("%.*s", (int)(end - text), text);
        if (rows < box.height && centred)
            sheet_centre(sheet, (Rect){box.x, box.y + rows, box.width, 1}, pen, line);
        else if (rows < box.height)
            sheet_write(sheet, box.x, box.y + rows, box.width, pen, line);
        free(line);
    }
    return rows;
}
