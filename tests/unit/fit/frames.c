#include "frames.h"

#include "../window/leaks.h"
#include "veteran.h"

#include "scene/plane.h"
#include "window/picture.h"

#include <stdlib.h>
#include <string.h>

enum { MEASURED_SIZE = 100, CACHED_CODES = 0x500, SMALLEST_TYPE = 8 };

static Fonts *the_fonts(void) {
    static Fonts *fonts;
    if (!fonts)
        fonts = fonts_open(&(Error){0});
    assert_non_null(fonts);
    return fonts;
}

// The sum of its letters, since setting every line at every size would take minutes.
static float measure(void *context, const char *text, Font font, float size) {
    static float widths[FONT_COUNT][CACHED_CODES];
    float total = 0;
    for (int32_t code; (code = utf8_next(&text)) > 0;) {
        float uncached = 0, *width = code < CACHED_CODES ? &widths[font][code] : &uncached;
        char letter[5];
        if (*width == 0 && utf8_put(letter, code))
            *width = fonts_measure(context, letter, font, MEASURED_SIZE);
        total += *width;
    }
    return ceilf(total * size / MEASURED_SIZE);
}

Scene *measuring_scene(void) {
    return scene_create(measure, the_fonts());
}

void save_picture(Scene *scene, const View *view, Surface surface, const char *path) {
    Picture picture = {0};
    if (picture_paint(&picture, scene_draw(scene, view, surface, TIME_NEVER / 2),
                      (Point){surface.width, surface.height}, the_fonts()))
        SDL_SaveBMP(picture.pixels, path);
    picture_release(&picture);
}

typedef struct {
    const Shape *shape;
    const char *text;
    Box box, seen; // the second is what its clip leaves
    float size;
    bool is_covered;
} Line;

static Box box_of(const Shape *shape) {
    return (Box){shape->box.x, shape->box.y, shape->box.width, shape->box.height};
}

static bool is_solid(const Shape *shape) {
    return shape->kind == SHAPE_BOX && shape->box.stroke == 0 && shape->colour >> 24 > 200;
}

// By more than a pixel each way.
static bool do_meet(Box a, Box b) {
    if (a.y > b.y + b.height || b.y > a.y + a.height)
        return false;
    Box shared = box_overlap(a, b);
    return shared.width > 1.5F && shared.height > 1.5F;
}

static bool lies_in(Box inner, Box outer) {
    Box shared = box_overlap(inner, outer);
    return shared.width >= inner.width - 1.5F && shared.height >= inner.height - 1.5F;
}

// Only a name may lose its end, and with it a note such as "(you)".
static bool is_cut(const char *text) {
    const char *end = strstr(text, "…");
    return end && !end[3] &&
           !(end - text >= 3 &&
             strncmp(text, LONG_NAME, MIN((size_t)(end - text), strlen(LONG_NAME))) == 0);
}

// A Latin letter or two may be a thing on a board.
static bool is_words(const Line *line) {
    const char *text = line->text;
    bool is_short_word = *text && strspn(text + 1, "abcdefghijklmnopqrstuvwxyz") > 1;
    return strlen(text) > 3 || is_short_word || (*text & 0x80) || strspn(text, "0123456789") > 1;
}

static size_t find_lines(Reading *reading, const Frame *frame, Box whole, Line lines[]) {
    size_t count = 0;
    Box clip = whole;
    for (const Shape *shape = frame->shapes; shape < frame->shapes + frame->shape_count; shape++) {
        if (shape->kind == SHAPE_CLIP)
            clip = box_of(shape);
        Box cover = is_solid(shape) ? box_overlap(box_of(shape), clip) : (Box){0};
        for (size_t i = 0; cover.width > 0 && i < count; i++)
            lines[i].is_covered |= do_meet(cover, lines[i].seen);
        if (shape->kind != SHAPE_TEXT)
            continue;
        float size = shape->text.size;
        Line line = {
            .shape = shape,
            .text = frame->text + shape->text.offset,
            .size = size,
            .box = {shape->text.x, shape->text.y - 0.75F * size, shape->text.width, 0.9F * size}};
        line.seen = box_overlap(box_overlap(line.box, clip), whole);
        if (is_cut(line.text))
            reading_fault(reading, "a text is cut: %s", line.text);
        if (is_words(&line) && lies_in(whole, clip) && !lies_in(line.box, whole))
            reading_fault(reading, "a text runs off the screen: %s", line.text);
        bool ends_paragraph =
            count > 0 && lines[count - 1].shape == shape - 1 && is_words(&lines[count - 1]);
        if (is_words(&line) || ends_paragraph || !do_meet(line.box, frame->board))
            lines[count++] = line;
    }
    return count;
}

static void check_overlaps(Reading *reading, const Frame *frame, const Line lines[], size_t count,
                           const Line *line) {
    if (line->is_covered || !is_words(line) || lies_in(line->box, frame->board))
        return;
    for (const Line *other = lines; other < lines + count; other++)
        if (other != line && !other->is_covered && (other > line || !is_words(other)) &&
            do_meet(line->seen, other->seen))
            reading_fault(reading, "two texts overlap: %s, and %s", line->text, other->text);
}

// Whether it has a ground of its own, which was drawn over that shape.
static bool is_backed(const Line *line, const Shape *shape) {
    while (++shape < line->shape)
        if (is_solid(shape) && lies_in(line->seen, box_of(shape)))
            return true;
    return false;
}

// A wall, or the edge of a card.
static void check_outlines(Reading *reading, const Frame *frame, const Line lines[], size_t count) {
    Box clip = {0, 0, INT16_MAX, INT16_MAX};
    for (const Shape *shape = frame->shapes; shape < frame->shapes + frame->shape_count; shape++) {
        clip = shape->kind == SHAPE_CLIP ? box_of(shape) : clip;
        if (shape->kind != SHAPE_BOX || shape->box.stroke == 0 ||
            !lies_in(frame->board, box_of(shape)) || frame->board.width == 0)
            continue;
        for (const Line *line = lines; line < lines + count; line++)
            if (!line->is_covered && do_meet(line->seen, box_overlap(box_of(shape), clip)) &&
                !lies_in(line->seen, frame->board) && !is_backed(line, shape))
                reading_fault(reading, "the wall runs through a text: %s", line->text);
    }
}

void read_frame(Reading *reading, const Frame *frame, Surface surface, bool is_strict) {
    Line *lines = allocate((size_t)frame->shape_count, sizeof *lines);
    size_t count = find_lines(reading, frame, (Box){0, 0, surface.width, surface.height}, lines);
    reading->count = 0;
    for (const Line *line = lines; line < lines + count; line++) {
        check_overlaps(reading, frame, lines, count, line);
        if (!line->is_covered && line->size >= SMALLEST_TYPE && lies_in(line->box, line->seen) &&
            !(is_strict && do_meet(line->box, frame->board)))
            reading_add(reading, line->text);
    }
    if (is_strict)
        check_outlines(reading, frame, lines, count);
    free(lines);
}
