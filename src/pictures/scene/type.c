#include "scene/type.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 400 };
enum { SMALLEST_TYPE = 10 }; // points
static const char ellipsis[] = "…";
static const float line_spacing = 1.42F, tight_spacing = 1.16F, capital_height = 0.73F;

static Type make_type(const Canvas *canvas, Font font, float points, Rgb colour) {
    if (canvas->look->style->is_monospaced)
        return (Type){FONT_MONO, roundf(points * 0.94F * canvas->pt), colour, ALIGN_LEFT};
    return (Type){font, roundf(points * canvas->pt), colour, ALIGN_LEFT};
}

Type type_regular(const Canvas *canvas, float points, Rgb colour) {
    return make_type(canvas, FONT_REGULAR, points, colour);
}

Type type_bold(const Canvas *canvas, float points, Rgb colour) {
    return make_type(canvas, FONT_BOLD, points, colour);
}

float text_width(const Canvas *canvas, const char *text, Type type) {
    if (!*text || type.size < 1)
        return 0;
    return canvas->measure(canvas->measure_context, text, type.font, floorf(type.size));
}

float word_width(const Canvas *canvas, const char *text, Type type) {
    char word[LINE_SIZE];
    float widest = 0;
    for (size_t length; *text; text += length + (text[length] == ' ')) {
        length = word_length(text);
        text_clean(word, MIN(length + 1, sizeof word), text);
        widest = MAX(widest, text_width(canvas, word, type));
    }
    return widest;
}

static float least_size(const Canvas *canvas, Type type) {
    return MIN(type.size, ceilf(MAX(0.6F * type.size, SMALLEST_TYPE * canvas->pt)));
}

Type type_to_fit(const Canvas *canvas, const char *text, Type type, float width) {
    float natural = text_width(canvas, text, type), least = least_size(canvas, type);
    if (natural > MAX(width, 0) + 0.5F)
        type.size = MAX(least, floorf(type.size * width / natural));
    // Widths are not quite in proportion to the size.
    for (int step = 0; step < 3 && type.size > least; step++)
        type.size -= text_width(canvas, text, type) > width + 0.5F;
    return type;
}

static size_t start_of_character(const char *text, size_t at) {
    while (at > 0 && (text[at] & 0xC0) == 0x80)
        at--;
    return at;
}

// Copies as much as fits the width with `ending` after it. Returns how many bytes.
static size_t copy_what_fits(const Canvas *canvas, char line[LINE_SIZE], const char *text,
                             const char *ending, float width, Type type) {
    size_t length = start_of_character(text, MIN(strlen(text), LINE_SIZE - sizeof ellipsis));
    for (;;) {
        snprintf(line, LINE_SIZE, "%.*s%s", (int)length, text, ending);
        float taken = text_width(canvas, line, type);
        if (taken <= width || length == 0)
            return length;
        // A guess by proportion, a little generous, saves most of the measuring.
        size_t guess = (size_t)(length * MAX(0, width) / MAX(1, taken)) + 3;
        length = start_of_character(text, MIN(guess, length - 1));
    }
}

static float draw_one_line(Canvas *canvas, const char *text, Box box, Type type) {
    char line[LINE_SIZE];
    float width = text_width(canvas, text, type);
    if (width > box.width + 0.5F || strlen(text) >= LINE_SIZE) {
        if (!copy_what_fits(canvas, line, text, ellipsis, box.width, type))
            return 0;
        text = line;
        width = text_width(canvas, text, type);
    }
    if (width <= 0)
        return 0;
    Shape *shape = canvas_add(canvas, SHAPE_TEXT, type.colour);
    shape->text.x = roundf(box.x + (box.width - width) * type.align / 2);
    shape->text.y = roundf(box.y + (box.height + type.size * capital_height) / 2);
    shape->text.size = floorf(type.size);
    shape->text.width = width;
    shape->text.offset = (uint32_t)canvas->text.length;
    shape->text.length = (uint16_t)strlen(text);
    shape->text.font = (uint16_t)type.font;
    text_append(&canvas->text, text, shape->text.length + 1);
    return width;
}

void draw_label(Canvas *canvas, const char *text, Vec at, Type type) {
    draw_one_line(canvas, text, box_around(at, 20 * type.size, 0), aligned(type, ALIGN_CENTRE));
}

// Takes the next line from `text`, breaking between words if it can.
static void take_line(const Canvas *canvas, char line[LINE_SIZE], const char **text, float width,
                      Type type) {
    size_t length = copy_what_fits(canvas, line, *text, "", width, type);
    size_t words = (*text)[length] ? words_within(*text, length) : 0;
    length = words ? words : length;
    line[length] = '\0';
    *text += length;
    if (length == 0)
        utf8_next(text);
    *text += strspn(*text, " ");
}

static int count_lines(const Canvas *canvas, const char *text, float width, Type type) {
    char line[LINE_SIZE];
    int lines = 0;
    for (; *text; lines++)
        take_line(canvas, line, &text, width, type);
    return lines;
}

// Returns the width of the widest.
static float draw_lines(Canvas *canvas, const char *text, Box *box, Type type, float spacing) {
    char line[LINE_SIZE];
    float widest = 0;
    while (*text) {
        take_line(canvas, line, &text, box->width, type);
        float width = draw_one_line(canvas, line, cut_top(box, roundf(type.size * spacing)), type);
        widest = MAX(widest, width);
    }
    return widest;
}

// Smaller type is better than a broken word.
static Type type_for_words(const Canvas *canvas, const char *text, Type type, float width) {
    if (text_width(canvas, text, type) <= width)
        return type;
    for (Type small = type; small.size >= least_size(canvas, type); small.size--)
        if (word_width(canvas, text, small) <= width)
            return small;
    return type;
}

float paragraph_height(const Canvas *canvas, const char *text, float width, Type type) {
    type = type_for_words(canvas, text, type, width);
    return count_lines(canvas, text, width, type) * roundf(type.size * line_spacing);
}

void draw_paragraph(Canvas *canvas, const char *text, Box *box, Type type) {
    draw_lines(canvas, text, box, type_for_words(canvas, text, type, box->width), line_spacing);
}

float draw_text(Canvas *canvas, const char *text, Box box, Type type) {
    if (box.width <= 0 || type.size < 1)
        return 0;
    Type line = type_to_fit(canvas, text, type, box.width);
    bool fits = text_width(canvas, text, line) <= box.width + 0.5F;
    // Several lines must be clearly larger than one would be.
    float least = fits ? line.size * 1.15F : line.size;
    for (; type.size >= least && (!fits || type.size > line.size); type.size--) {
        float step = roundf(type.size * tight_spacing);
        if (2 * step > box.height || word_width(canvas, text, type) > box.width)
            continue;
        Box lines = box_around(box_centre(box), box.width,
                               step * count_lines(canvas, text, box.width, type));
        if (lines.height <= box.height)
            return draw_lines(canvas, text, &lines, type, tight_spacing);
    }
    return draw_one_line(canvas, text, box, line);
}
