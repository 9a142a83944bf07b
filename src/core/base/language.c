#include "base/language.h"

#include "base/languages.h"

#include <string.h>

static Translator *stand_in;

void language_use(Translator *translator) {
    stand_in = translator;
}

static const char *without_context(const char *text) {
    const char *end = strchr(text, '\004');
    return end ? end + 1 : text;
}

static const char *translate(const char *text, const char *many, int64_t count) {
    return stand_in ? stand_in(without_context(text), many, count) : language_find(text, count);
}

const char *tr(const char *text) {
    const char *found = *text ? translate(text, NULL, 1) : NULL;
    return found ? found : without_context(text);
}

const char *tr_count(const char *one, const char *many, int64_t count) {
    const char *found = translate(one, many, count);
    return found ? found : count == 1 ? one : many;
}
