#include "window/faces.h"

#include "base/memory.h"
#include "base/text.h"

#include <fontconfig/fontconfig.h>

enum { MAX_FACES = 48, FIRST_SIZE = 16 };

struct Typefaces {
    Typeface open[MAX_FACES];
    int count;
    // Each is found when it is first needed, since the first frame waits for that.
    Typeface *usual[FONT_COUNT];
    FcFontSet *fallbacks[FONT_COUNT]; // from the most alike
};

static bool has_flag(const FcPattern *pattern, const char *name) {
    FcBool value;
    return FcPatternGetBool(pattern, name, 0, &value) == FcResultMatch && value;
}

static Typeface *open_face(Typefaces *faces, const FcPattern *pattern) {
    FcChar8 *name;
    int index = 0;
    if (FcPatternGetString(pattern, FC_FILE, 0, &name) != FcResultMatch)
        return NULL;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    const char *file = (const char *)name;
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
                                           .is_colour = has_flag(pattern, FC_COLOR),
                                           .is_bitmap = !has_flag(pattern, FC_OUTLINE),
                                           .font = font};
    return &faces->open[faces->count++];
}

// To FcPatternDestroy().
static FcPattern *pattern_of(Font font) {
    static const char *const names[FONT_COUNT] = {
        "Inter,sans-serif:medium:scalable=true:charset=61",
        "Inter,sans-serif:bold:scalable=true:charset=61",
        "monospace:bold:scalable=true:charset=61"};
    FcPattern *pattern = FcNameParse((const FcChar8 *)names[font]);
    if (!pattern)
        memory_exhausted();
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    return pattern;
}

static Typeface *usual_face(Typefaces *faces, Font font) {
    if (faces->usual[font])
        return faces->usual[font];
    FcResult result;
    FcPattern *pattern = pattern_of(font), *match = FcFontMatch(NULL, pattern, &result);
    Typeface *face = match ? open_face(faces, match) : NULL;
    if (match)
        FcPatternDestroy(match);
    FcPatternDestroy(pattern);
    return faces->usual[font] = face ? face : faces->usual[FONT_BOLD];
}

static Typeface *fallback(Typefaces *faces, Font font, uint32_t code, bool in_colour) {
    if (!faces->fallbacks[font]) {
        FcResult result;
        FcPattern *pattern = pattern_of(font);
        faces->fallbacks[font] = FcFontSort(NULL, pattern, FcTrue, NULL, &result);
        FcPatternDestroy(pattern);
    }
    const FcFontSet *set = faces->fallbacks[font];
    Typeface *face = NULL;
    for (int i = 0; set && i < set->nfont && !face; i++) {
        FcCharSet *characters;
        if (has_flag(set->fonts[i], FC_COLOR) == in_colour &&
            FcPatternGetCharSet(set->fonts[i], FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, code))
            face = open_face(faces, set->fonts[i]);
    }
    return face;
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
    for (Font font = 0; font < FONT_COUNT; font++)
        if (faces->fallbacks[font])
            FcFontSetDestroy(faces->fallbacks[font]);
    free(faces);
}
