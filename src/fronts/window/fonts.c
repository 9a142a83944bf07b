#include "window/fonts.h"

#include "base/memory.h"
#include "window/runs.h"

enum { CACHE_LINES = 2048 };

// In ems. A bitmap face is scaled to this height, which is that of Noto's emoji.
static const float bitmap_height = 1.17F;

// A run at a size.
typedef struct {
    int width, baseline;
    SDL_Surface *pixels; // made when it is first painted
} RunPicture;

typedef struct {
    char *text;
    Font font;
    int size, width, count;
    TextRun *runs;
    RunPicture *pictures;
} CachedLine;

struct Fonts {
    Typefaces *faces;
    CachedLine lines[CACHE_LINES];
};

Fonts *fonts_open(Error *error) {
    if (TTF_Init() != 0) {
        fail(error, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    Typefaces *faces = faces_open();
    if (!faces) {
        TTF_Quit();
        fail(error, "no font is installed; any will do, and Inter looks best");
        return NULL;
    }
    Fonts *fonts = allocate(1, sizeof *fonts);
    fonts->faces = faces;
    return fonts;
}

static void forget(CachedLine *line) {
    for (int i = 0; i < line->count; i++) {
        free(line->runs[i].text);
        SDL_FreeSurface(line->pictures[i].pixels);
    }
    free(line->text);
    free(line->runs);
    free(line->pictures);
    *line = (CachedLine){0};
}

void fonts_close(Fonts *fonts) {
    if (!fonts)
        return;
    for (int i = 0; i < CACHE_LINES; i++)
        forget(&fonts->lines[i]);
    faces_close(fonts->faces);
    free(fonts);
    TTF_Quit();
}

// An SDL2_ttf without HarfBuzz refuses the script and the direction, and sets the letters apart.
static TTF_Font *font_for(const TextRun *run, int size) {
    TTF_Font *font = face_sized(run->face, size);
    TTF_SetFontDirection(font, run->is_right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, run->script);
    return font;
}

// A length in a run's font, as it is on screen.
static int scaled(const TextRun *run, int size, int length) {
    if (!run->face->is_bitmap)
        return length;
    return (int)(length * size * bitmap_height / MAX(TTF_FontHeight(run->face->font), 1) + 0.5F);
}

static RunPicture measure(const TextRun *run, int size) {
    TTF_Font *font = font_for(run, size);
    int width;
    if (TTF_SizeUTF8(font, run->text, &width, NULL) != 0)
        width = 0;
    return (RunPicture){.width = scaled(run, size, width),
                        .baseline = scaled(run, size, TTF_FontAscent(font))};
}

// It goes by halves, since one long step would skip most of the pixels. Frees the picture.
static SDL_Surface *shrunk(SDL_Surface *picture, int width, int height) {
    while (picture && (picture->w != width || picture->h != height)) {
        SDL_Surface *next = SDL_CreateRGBSurfaceWithFormat(0, MAX(width, picture->w / 2),
                                                           MAX(height, picture->h / 2), 32,
                                                           SDL_PIXELFORMAT_ARGB8888);
        if (next)
            SDL_SoftStretchLinear(picture, NULL, next, NULL);
        SDL_FreeSurface(picture);
        picture = next;
    }
    return picture;
}

// In white, or NULL if there is nothing to see.
static SDL_Surface *render(const TextRun *run, int size) {
    SDL_Surface *picture =
        TTF_RenderUTF8_Blended(font_for(run, size), run->text, (SDL_Color){255, 255, 255, 255});
    return picture ? shrunk(picture, MAX(scaled(run, size, picture->w), 1),
                            MAX(scaled(run, size, picture->h), 1))
                   : NULL;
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
    *line = (CachedLine){.text = text_copy(text), .font = font, .size = size};
    line->runs = runs_of(fonts->faces, font, text, &line->count);
    line->pictures = allocate((size_t)line->count + 1, sizeof(RunPicture));
    for (int i = 0; i < line->count; i++) {
        line->pictures[i] = measure(&line->runs[i], size);
        line->width += line->pictures[i].width;
    }
    return line;
}

float fonts_measure(void *context, const char *text, Font font, float size) {
    return line_of(context, text, font, (int)size)->width;
}

bool fonts_can_show(void *context, const char *letters) {
    Fonts *fonts = context;
    for (uint32_t code; (code = (uint32_t)utf8_next(&letters)) != 0;)
        if (!TTF_GlyphIsProvided32(face_for(fonts->faces, FONT_BOLD, code, false)->font, code))
            return false;
    return true;
}

void fonts_paint(Fonts *fonts, SDL_Surface *pixels, const Shape *shape, const char *text) {
    CachedLine *line = line_of(fonts, text, shape->text.font, (int)shape->text.size);
    for (int i = 0, x = (int)shape->text.x; i < line->count; x += line->pictures[i++].width) {
        RunPicture *set = &line->pictures[i];
        if (!set->pixels && set->width > 0)
            set->pixels = render(&line->runs[i], line->size);
        if (!set->pixels)
            continue;
        Colour tint = line->runs[i].face->is_colour ? 0xFFFFFF : shape->colour;
        SDL_SetSurfaceColorMod(set->pixels, tint >> 16 & 255, tint >> 8 & 255, tint & 255);
        SDL_SetSurfaceAlphaMod(set->pixels, shape->colour >> 24);
        SDL_BlitSurface(set->pixels, NULL, pixels,
                        &(SDL_Rect){x, (int)shape->text.y - set->baseline, 0, 0});
    }
}
