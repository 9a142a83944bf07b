#include "terminal/canvas.h"

#include "engine/memory.h"
#include "formats/text.h"
#include "terminal/palette.h"

#include <curses.h>
#include <langinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

// Terminals disagree on how wide these make a character, so they are left out.
enum { JOINER = 0x200d, AS_EMOJI = 0xfe0f };

void canvas_init(Canvas *canvas) {
    *canvas = (Canvas){.has_utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0};
    const char *no_colour = getenv("NO_COLOR");
    if ((!no_colour || !*no_colour) && has_colors() && start_color() == OK && COLORS >= 8) {
        use_default_colors();
        // A direct-colour terminal numbers its colours by their RGB, but for the first eight.
        canvas->colours = COLORS == 256 ? 256 : 8;
    }
}

void canvas_release(Canvas *canvas) {
    free(canvas->glyphs);
    free(canvas->shown);
}

void canvas_begin(Canvas *canvas, const Look *look) {
    if (!canvas->glyphs || canvas->width != COLS || canvas->height != LINES) {
        canvas_release(canvas);
        canvas->width = COLS;
        canvas->height = LINES;
        canvas->glyphs = allocate((size_t)COLS * (size_t)LINES, sizeof(Glyph));
        canvas->shown = allocate((size_t)COLS * (size_t)LINES, sizeof(Glyph));
    }
    canvas->look = palette_adapt(look, canvas->colours);
    canvas_fill(canvas, (Box){0, 0, COLS, LINES}, canvas_pen(canvas, RGB_DEFAULT, 0));
}

static void send_run(const Canvas *canvas, int x, int y, Glyph glyph, int count) {
    Pen pen = glyph.pen;

    int fg = palette_index(pen.fg, canvas->colours), bg = palette_index(pen.bg, canvas->colours);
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
static void tell_rows_apart(Canvas *canvas) {
    for (int y = 0; y < MIN(canvas->height, canvas->width - 1); y++) {
        Glyph *glyph = &canvas->glyphs[(y + 1) * canvas->width - 2 - y];
        if (glyph->code == ' ' && glyph->pen.fg == RGB_DEFAULT && glyph->pen.bg != RGB_DEFAULT)
            glyph->code = 0xa0;
    }
}

void canvas_show(Canvas *canvas) {
    if (canvas_is_rich(canvas))
        tell_rows_apart(canvas);
    for (int y = 0; y < canvas->height; y++) {
        Glyph *row = canvas->glyphs + y * canvas->width, *shown = canvas->shown + y * canvas->width;
        size_t size = (size_t)canvas->width * sizeof *row;
        if (memcmp(row, shown, size) == 0)
            continue;
        for (int x = 0, count; x < canvas->width; x += count) {
            count = 1;
            if (row[x].code == 0 || memcmp(&row[x], &shown[x], sizeof *row) == 0)
                continue;
            while (x + count < canvas->width && memcmp(&row[x + count], &row[x], sizeof *row) == 0)
                count++;
            send_run(canvas, x, y, row[x], count);
        }
        memcpy(shown, row, size);
    }
    refresh();
}

void canvas_put(Canvas *canvas, int x, int y, Glyph glyph) {
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height)
        return;
    Glyph *at = &canvas->glyphs[y * canvas->width + x];
    // Half of a wide character cannot stay.
    if (at->code == 0 && glyph.code != 0 && x > 0)
        at[-1].code = ' ';
    if (x + 1 < canvas->width && at[1].code == 0)
        at[1].code = ' ';
    *at = glyph;
}

void canvas_fill(Canvas *canvas, Box box, Pen pen) {
    int left = MAX(box.x, 0), right = MIN(box.x + box.width, canvas->width);
    Glyph blank = {' ', 0, pen};
    for (int y = MAX(box.y, 0); y < MIN(box.y + box.height, canvas->height) && left < right; y++) {
        canvas_put(canvas, left, y, blank);
        canvas_put(canvas, right - 1, y, blank);
        for (int x = left; x < right; x++)
            canvas->glyphs[y * canvas->width + x] = blank;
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

int canvas_write(Canvas *canvas, int x, int y, int room, Pen pen, const char *text) {
    room = MIN(room, canvas->width - x);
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
        canvas_put(canvas, last_x, y, last);
        if (last_x >= 0 && x + used - last_x == 2)
            canvas_put(canvas, last_x + 1, y, (Glyph){0, 0, pen});
    }
    return used;
}

void canvas_centre(Canvas *canvas, Box box, Pen pen, const char *text) {
    int indent = MAX(box.width - text_columns(text), 0) / 2;
    canvas_write(canvas, box.x + indent, box.y, box.width - indent, pen, text);
}

// Where the line that starts at `text` ends: at a space if there is one.
static const char *line_end(const char *text, int width) {
    const char *space = NULL, *start = text;
    for (int used = 0, columns;; used += columns) {
        const char *here = text;
        int32_t code = next_code(&text, &columns);
        if (code == 0)
            return here;
        if (code == ' ')
            space = here;
        if (used + columns > width && here > start)
            return space ? space : here;
    }
}

int canvas_paragraph(Canvas *canvas, Box box, Pen pen, bool centred, const char *text) {
    int rows = 0;
    for (const char *end; *text; text = end + strspn(end, " "), rows++) {
        end = line_end(text, box.width);
        char line[1024];
        snprintf(line, sizeof line, "%.*s", (int)(end - text), text);
        if (rows < box.height && centred)
            canvas_centre(canvas, (Box){box.x, box.y + rows, box.width, 1}, pen, line);
        else if (rows < box.height)
            canvas_write(canvas, box.x, box.y + rows, box.width, pen, line);
    }
    return rows;
}
