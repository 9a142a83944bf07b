#include "window/font_files.h"

#include "base/memory.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

struct FontFiles {
    FcFontSet *fallbacks[FONT_COUNT]; // from the most alike; each is made when it is first needed
};

FontFiles *font_files_open(void) {
    return allocate(1, sizeof(FontFiles));
}

void font_files_close(FontFiles *files) {
    for (Font font = 0; font < FONT_COUNT; font++)
        if (files->fallbacks[font])
            FcFontSetDestroy(files->fallbacks[font]);
    free(files);
}

static bool has_flag(const FcPattern *pattern, const char *name) {
    FcBool value;
    return FcPatternGetBool(pattern, name, 0, &value) == FcResultMatch && value;
}

static bool describe(const FcPattern *pattern, FontFile *found) {
    FcChar8 *name;
    *found = (FontFile){.is_colour = has_flag(pattern, FC_COLOR),
                        .is_bitmap = !has_flag(pattern, FC_OUTLINE)};
    FcPatternGetInteger(pattern, FC_INDEX, 0, &found->index);
    return FcPatternGetString(pattern, FC_FILE, 0, &name) == FcResultMatch &&
           path_format(&found->path, &(Error){0}, "%s", (const char *)name);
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

bool font_files_usual(FontFiles *files, Font font, FontFile *found) {
    (void)files;
    FcResult result;
    FcPattern *pattern = pattern_of(font), *match = FcFontMatch(NULL, pattern, &result);
    bool is_found = match && describe(match, found);
    if (match)
        FcPatternDestroy(match);
    FcPatternDestroy(pattern);
    return is_found;
}

bool font_files_fallback(FontFiles *files, Font font, uint32_t code, bool in_colour,
                         FontFile *found) {
    if (!files->fallbacks[font]) {
        FcResult result;
        FcPattern *pattern = pattern_of(font);
        files->fallbacks[font] = FcFontSort(NULL, pattern, FcTrue, NULL, &result);
        FcPatternDestroy(pattern);
    }
    const FcFontSet *set = files->fallbacks[font];
    for (int i = 0; set && i < set->nfont; i++) {
        FcCharSet *characters;
        if (has_flag(set->fonts[i], FC_COLOR) == in_colour &&
            FcPatternGetCharSet(set->fonts[i], FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, code) && describe(set->fonts[i], found))
            return true;
    }
    return false;
}
