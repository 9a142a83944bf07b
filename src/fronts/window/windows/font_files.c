#define COBJMACROS

#include "window/font_files.h"

#include "base/memory.h"
#include "os/files.h"
#include "os/windows/win32.h"

#include <initguid.h>

#include <dwrite.h>
#include <stdlib.h>

// Tried before all others, in this order. Japanese leads Chinese because the game speaks it.
static const wchar_t *const favourites[] = {L"Segoe UI",           L"Yu Gothic UI",   L"Meiryo UI",
                                            L"Microsoft YaHei UI", L"Malgun Gothic",  L"Nirmala UI",
                                            L"Leelawadee UI",      L"Segoe UI Symbol"};
static const wchar_t *const monospaced[] = {L"Consolas", L"Courier New"};

struct FontFiles {
    IDWriteFontCollection *system; // found when it is first needed
};

FontFiles *font_files_open(void) {
    return allocate(1, sizeof(FontFiles));
}

void font_files_close(FontFiles *files) {
    if (files->system)
        IDWriteFontCollection_Release(files->system);
    free(files);
}

static bool find_system_fonts(FontFiles *files) {
    IDWriteFactory *factory;
    if (!files->system &&
        SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                      (IUnknown **)&factory))) {
        IDWriteFactory_GetSystemFontCollection(factory, &files->system, FALSE);
        IDWriteFactory_Release(factory);
    }
    return files->system != NULL;
}

static void release(void *object) {
    if (object)
        IUnknown_Release((IUnknown *)object);
}

static bool describe(IDWriteFont *font, FontFile *found) {
    IDWriteFontFace *face = NULL;
    IDWriteFontFile *file = NULL;
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *disk = NULL;
    const void *key;
    UINT32 key_size;
    wchar_t path[MAX_PATH];
    bool is_found = SUCCEEDED(IDWriteFont_CreateFontFace(font, &face)) &&
                    SUCCEEDED(IDWriteFontFace_GetFiles(face, &(UINT32){1}, &file)) &&
                    SUCCEEDED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size)) &&
                    SUCCEEDED(IDWriteFontFile_GetLoader(file, &loader)) &&
                    SUCCEEDED(IDWriteFontFileLoader_QueryInterface(
                        loader, &IID_IDWriteLocalFontFileLoader, (void **)&disk)) &&
                    SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(disk, key, key_size,
                                                                            path, MAX_PATH));
    if (is_found)
        *found = (FontFile){.index = (int)IDWriteFontFace_GetIndex(face)};
    release(disk);
    release(loader);
    release(file);
    release(face);
    return is_found && win32_narrow(&found->path, path);
}

static bool try_family(FontFiles *files, UINT32 index, Font font, uint32_t code, FontFile *found) {
    DWRITE_FONT_WEIGHT weight =
        font == FONT_REGULAR ? DWRITE_FONT_WEIGHT_NORMAL : DWRITE_FONT_WEIGHT_BOLD;
    IDWriteFontFamily *family = NULL;
    IDWriteFont *match = NULL;
    BOOL has_code = FALSE;
    bool is_found =
        SUCCEEDED(IDWriteFontCollection_GetFontFamily(files->system, index, &family)) &&
        SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(family, weight, DWRITE_FONT_STRETCH_NORMAL,
                                                         DWRITE_FONT_STYLE_NORMAL, &match)) &&
        SUCCEEDED(IDWriteFont_HasCharacter(match, code, &has_code)) && has_code &&
        describe(match, found);
    release(match);
    release(family);
    return is_found;
}

static bool try_named(FontFiles *files, const wchar_t *name, Font font, uint32_t code,
                      FontFile *found) {
    UINT32 index;
    BOOL exists = FALSE;
    return find_system_fonts(files) &&
           SUCCEEDED(IDWriteFontCollection_FindFamilyName(files->system, name, &index, &exists)) &&
           exists && try_family(files, index, font, code, found);
}

// Inter comes with the game.
static bool find_inter(Font font, FontFile *found) {
    Path *path = &found->path;
    *found = (FontFile){0};
    return win32_game_folder(path) &&
           path_format(path, &(Error){0}, "%s/fonts/Inter-%s.otf", path->text,
                       font == FONT_REGULAR ? "Medium" : "Bold") &&
           file_is_ordinary(path->text);
}

bool font_files_usual(FontFiles *files, Font font, FontFile *found) {
    for (int i = 0; font == FONT_MONO && i < COUNT_OF(monospaced); i++)
        if (try_named(files, monospaced[i], font, 'a', found))
            return true;
    return find_inter(font, found) || font_files_fallback(files, font, 'a', false, found);
}

bool font_files_fallback(FontFiles *files, Font font, uint32_t code, bool in_colour,
                         FontFile *found) {
    if (in_colour)
        return found->is_colour = try_named(files, L"Segoe UI Emoji", font, code, found);
    for (int i = 0; i < COUNT_OF(favourites); i++)
        if (try_named(files, favourites[i], font, code, found))
            return true;
    UINT32 count = files->system ? IDWriteFontCollection_GetFontFamilyCount(files->system) : 0;
    for (UINT32 i = 0; i < count; i++)
        if (try_family(files, i, font, code, found))
            return true;
    return false;
}
