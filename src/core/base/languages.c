#include "base/languages.h"

#include "base/catalogue.h"

#include <string.h>

const Language languages[] = {
    {"en", "English", ""},      {"de", "Deutsch", "äß„"},     {"es", "Español", "ñ¿«"},
    {"fr", "Français", "éœ«"},  {"pt_BR", "Português", "ãç"}, {"ru", "Русский", "яё«"},
    {"ja", "日本語", "あア語"},
};

static const char *offered[LANGUAGE_COUNT];
// They are never freed, since anyone may still hold a translation.
static Catalogue *catalogues[LANGUAGE_COUNT];
static _Atomic int chosen;

static int language_of(const char *locale) {
    if (strcspn(locale, "_-.@:") != 2)
        return -1;
    int language = LANGUAGE_COUNT - 1;
    while (language >= 0 && strncmp(locale, languages[language].code, 2) != 0)
        language--;
    return language;
}

int language_among(const char *locales) {
    for (const char *at = locales; *at; at += strspn(at, ":")) {
        int language = language_of(at);
        if (language >= 0)
            return language;
        at += strcspn(at, ":");
    }
    return LANGUAGE_ENGLISH;
}

void language_offer(int language, const char *catalogue) {
    offered[language] = catalogue;
}

bool language_choose(int language) {
    if (!catalogues[language] && offered[language])
        catalogues[language] = catalogue_read(offered[language]);
    if (!catalogues[language] && language != LANGUAGE_ENGLISH)
        return false;
    chosen = language;
    return true;
}

int language_chosen(void) {
    return chosen;
}

const char *language_find(const char *text, int64_t count) {
    const Catalogue *catalogue = catalogues[chosen];
    return catalogue ? catalogue_find(catalogue, text, count) : NULL;
}
