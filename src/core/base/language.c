#include "base/language.h"

#include <stddef.h>

static Translator *translate;

void language_use(Translator *translator) {
    translate = translator;
}

const char *tr(const char *text) {
    const char *found = translate && *text ? translate(text, NULL, 1) : NULL;
    return found ? found : text;
}

const char *tr_count(const char *one, const char *many, int64_t count) {
    const char *found = translate ? translate(one, many, count) : NULL;
    return found ? found : count == 1 ? one : many;
}
