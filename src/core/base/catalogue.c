#include "base/catalogue.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { COUNTS = 200, KEY_LENGTH = 5, SLOTS = 4096 };

typedef struct {
    uint32_t key;
    int form_count;    // 0 in an empty slot
    const char *forms; // one after another, each with its NUL
} Translation;

struct Catalogue {
    Translation slots[SLOTS];
    char text[];
};

// po/pack.sh and site/language.js work out the same.
static uint32_t key_of(const char *english) {
    uint64_t key = 0;
    for (; *english; english++)
        key = (key * 131 + (unsigned char)*english) % 1073741789;
    return (uint32_t)key;
}

static uint32_t read_key(const char *digits) {
    uint32_t key = 0;
    for (int i = 0; i < KEY_LENGTH; i++)
        key = key * 64 + (uint32_t)(digits[i] - '0');
    return key;
}

static size_t slot_of(const Catalogue *catalogue, uint32_t key) {
    size_t slot = key % SLOTS;
    while (catalogue->slots[slot].form_count && catalogue->slots[slot].key != key)
        slot = (slot + 1) % SLOTS;
    return slot;
}

// Returns the next line, or NULL if this one has no end.
static char *read_message(Catalogue *catalogue, uint32_t key, char *line) {
    Translation *message = &catalogue->slots[slot_of(catalogue, key)];
    *message = (Translation){key, 0, line};
    for (char end = '\t'; end != '\n'; message->form_count++) {
        line += strcspn(line, "\t\n");
        end = *line;
        if (!end)
            return NULL;
        *line++ = '\0';
    }
    return line;
}

Catalogue *catalogue_read(const char *text) {
    if (strspn(text, "0123456789") != COUNTS || text[COUNTS] != '\n')
        return NULL;
    size_t size = strlen(text) + 1;
    Catalogue *catalogue = allocate(1, sizeof *catalogue + size);
    memcpy(catalogue->text, text, size);
    char *keys = catalogue->text + COUNTS + 1;
    size_t length = strcspn(keys, "\n"), count = length / KEY_LENGTH;
    char *line = keys[length] && count < SLOTS ? keys + length + 1 : NULL;
    for (size_t i = 0; line && i < count; i++)
        line = read_message(catalogue, read_key(keys + i * KEY_LENGTH), line);
    if (line && !*line)
        return catalogue;
    free(catalogue);
    return NULL;
}

const char *catalogue_find(const Catalogue *catalogue, const char *english, int64_t count) {
    const Translation *message = &catalogue->slots[slot_of(catalogue, key_of(english))];
    int64_t like = count >= 0 && count < 100 ? count : 100 + llabs(count % 100);
    int form = MIN(catalogue->text[like] - '0', message->form_count - 1);
    const char *text = message->forms;
    for (; form > 0; form--)
        text += strlen(text) + 1;
    return text;
}
