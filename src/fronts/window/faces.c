#include "window/faces.h"

#include "base/memory.h"
#include "base/text.h"
#include "window/font_files.h"

enum { MAX_FACES = 48, FIRST_SIZE = 16 };

struct Typefaces {
    Typeface open[MAX_FACES];
    int count;
    // Each is found when it is first needed, since the first frame waits for that.
    Typeface *usual[FONT_COUNT];
    FontFiles *files;
};

static Typeface *open_face(Typefaces *faces, const FontFile *found) {
    const char *file = found->path.text;
    int index = found->index;
    for (Typeface *face = faces->open; face < faces->open + faces->count; face++)
        if (face->index == index && strcmp(face->file, file) == 0)
            return face;
    TTF_Font *font = faces->count < MAX_FACES ? TTF_OpenFontIndex(file, FIRST_SIZE, index) : NULL;
    if (!font)
        return NULL;
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    faces->open[faces->count] = (Typeface){.file = text_copy(file),
                                           .index = index,
                                           .size = FIRST_SIZE,
                                           .is_colour = found->is_colour,
                                           .is_bitmap = found->is_bitmap,
                                           .font = font};
    return &faces->open[faces->count++];
}

static Typeface *usual_face(Typefaces *faces, Font font) {
    if (faces->usual[font])
        return faces->usual[font];
    FontFile found;
    Typeface *face = font_files_usual(faces->files, font, &found) ? open_face(faces, &found) : NULL;
    return faces->usual[font] = face ? face : faces->usual[FONT_BOLD];
}

static Typeface *fallback(Typefaces *faces, Font font, uint32_t code, bool in_colour) {
    FontFile found;
    return font_files_fallback(faces->files, font, code, in_colour, &found)
               ? open_face(faces, &found)
               : NULL;
}

Typeface *face_for(Typefaces *faces, Font font, uint32_t code, bool is_emoji) {
    Typeface *usual = usual_face(faces, font);
    Typeface *face = is_emoji ? fallback(faces, font, code, true) : NULL;
    if (!face && (code < 0x80 || TTF_GlyphIsProvided32(usual->font, code)))
        return usual;
    for (int in_colour = 0; in_colour < 2 && !face; in_colour++)
        face = fallback(faces, font, code, in_colour);
    return face ? face : usual;
}

TTF_Font *face_sized(Typeface *face, int size) {
    if (!face->is_bitmap && face->size != size && TTF_SetFontSize(face->font, size) == 0)
        face->size = size;
    return face->font;
}

Typefaces *faces_open(void) {
    Typefaces *faces = allocate(1, sizeof *faces);
    faces->files = font_files_open();
    if (usual_face(faces, FONT_BOLD))
        return faces;
    faces_close(faces);
    return NULL;
}

void faces_close(Typefaces *faces) {
    for (int i = 0; i < faces->count; i++) {
        TTF_CloseFont(faces->open[i].font);
        free(faces->open[i].file);
    }
    font_files_close(faces->files);
    free(faces);
}
