#include "window/fonts.h"

#include "base/memory.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

enum { CACHE_LINES = 2048, MAX_FACES = 12 };

typedef struct {
    char *file;
    int index, size;
    TTF_Font *font;
} FontFace;

typedef struct {
    char *text;
    Font font;
    int size, width, baseline;
    FontFace *face;
    SDL_Surface *picture; // made when it is first drawn
} CachedLine;

struct Fonts {
    FontFace faces[MAX_FACES];
    int face_count;
    FontFace *usual[FONT_COUNT]; // found when first needed
    CachedLine lines[CACHE_LINES];
};

static FontFace *open_face(Fonts *fonts, const char *file, int index) {
    for (int i = 0; i < fonts->face_count; i++)
        if (fonts->faces[i].index == index && strcmp(fonts->faces[i].file, file) == 0)
            return &fonts->faces[i];
    TTF_Font *font = fonts->face_count < MAX_FACES ? TTF_OpenFontIndex(file, 16, index) : NULL;
    if (!font)
        return NULL;
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    fonts->faces[fonts->face_count] = (FontFace){text_copy(file), index, 16, font};
    return &fonts->faces[fonts->face_count++];
}

// The nearest that the system has, among the faces with all the characters of `text`.
static FontFace *find_face(Fonts *fonts, Font font, const char *text) {
    static const char *const names[FONT_COUNT] = {"Inter,sans-serif:medium:scalable=true",
                                                  "Inter,sans-serif:bold:scalable=true",
                                                  "monospace:bold:scalable=true"};
    FcPattern *pattern = FcNameParse((const FcChar8 *)names[font]);
    FcCharSet *characters = FcCharSetCreate();
    if (!pattern || !characters)
        memory_exhausted();
    for (int32_t code; (code = utf8_next(&text)) > 0;)
        FcCharSetAddChar(characters, (FcChar32)code);
    FcPatternAddCharSet(pattern, FC_CHARSET, characters);
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);

    FcResult result;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    FcChar8 *file;
    int index = 0;
    FontFace *face = NULL;
    if (match && FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch) {
        FcPatternGetInteger(match, FC_INDEX, 0, &index);
        face = open_face(fonts, (const char *)file, index);
    }
    if (match)
        FcPatternDestroy(match);
    FcPatternDestroy(pattern);
    FcCharSetDestroy(characters);
    return face;
}

static FontFace *face_for(Fonts *fonts, Font font, const char *text) {
    if (!fonts->usual[font])
        fonts->usual[font] = find_face(fonts, font, "a");
    if (!fonts->usual[font])
        fonts->usual[font] = fonts->usual[FONT_BOLD];
    const char *rest = text;
    for (int32_t code; (code = utf8_next(&rest)) > 0;) {
        if (code > 127 && !TTF_GlyphIsProvided32(fonts->usual[font]->font, (Uint32)code)) {
            FontFace *other = find_face(fonts, font, text);
            return other ? other : fonts->usual[font];
        }
    }
    return fonts->usual[font];
}

Fonts *fonts_open(Error *error) {
    if (TTF_Init() != 0) {
        fail(error, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = allocate(1, sizeof *fonts);
    fonts->usual[FONT_BOLD] = find_face(fonts, FONT_BOLD, "a");
    if (fonts->usual[FONT_BOLD])
        return fonts;
    fonts_close(fonts);
    fail(error, "no font is installed; any will do, and Inter looks best");
    return NULL;
}

static void forget(CachedLine *line) {
    free(line->text);
    SDL_FreeSurface(line->picture);
    *line = (CachedLine){0};
}

void fonts_close(Fonts *fonts) {
    if (!fonts)
        return;
    for (int i = 0; i < CACHE_LINES; i++)
        forget(&fonts->lines[i]);
    for (int i = 0; i < fonts->face_count; i++) {
        TTF_CloseFont(fonts->faces[i].font);
        free(fonts->faces[i].file);
    }
    free(fonts);
    TTF_Quit();
}

static TTF_Font *sized(const CachedLine *line) {
    FontFace *face = line->face;
    if (face->size != line->size && TTF_SetFontSize(face->font, line->size) == 0)
        face->size = line->size;
    return face->font;
}

// A line has one place in the cache, which it takes over from any other.
static CachedLine *line_of(Fonts *fonts, const char *text, Font font, int size) {
    uint32_t hash = (uint32_t)size * FONT_COUNT + font;
    for (const char *at = text; *at; at++)
        hash = (hash * 16777619U) ^ (uint8_t)*at;
    CachedLine *line = &fonts->lines[(hash * 2654435761U >> 16) % CACHE_LINES];
    if (line->text && line->font == font && line->size == size && strcmp(line->text, text) == 0)
        return line;
    forget(line);
    *line = (CachedLine){
        .text = text_copy(text), .font = font, .size = size, .face = face_for(fonts, font, text)};
    line->baseline = TTF_FontAscent(sized(line));
    if (TTF_SizeUTF8(sized(line), text, &line->width, NULL) != 0)
        line->width = 0;
    return line;
}

float fonts_measure(void *context, const char *text, Font font, float size) {
    return line_of(context, text, font, (int)size)->width;
}

SDL_Surface *fonts_render(Fonts *fonts, const char *text, Font font, float size, int *baseline) {
    CachedLine *line = line_of(fonts, text, font, (int)size);
    if (!line->picture)
        line->picture = TTF_RenderUTF8_Blended(sized(line), text, (SDL_Color){255, 255, 255, 255});
    *baseline = line->baseline;
    return line->picture;
}
