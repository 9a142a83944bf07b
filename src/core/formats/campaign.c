#include "formats/campaign.h"

#include "base/memory.h"
#include "formats/level_file.h"
#include "formats/values.h"

#include <stdlib.h>
#include <string.h>

// The files of levels/, in the order of their names.
static const char *const files[] = {
#include "campaign_files.inc"
};

_Static_assert(COUNT_OF(files) == STAGE_COUNT, "each level has a row in stages.c");

int campaign_count(void) {
    return COUNT_OF(files);
}

void campaign_level(Level *level, int index) {
    Error error;
    if (!level_read(level, files[index], strlen(files[index]), NULL, &error))
        abort();
}

void campaign_spell(char out[LEVEL_TEXT_SIZE], const char *name) {
    text_clean(out, LEVEL_TEXT_SIZE, name);
    for (; *out; out++)
        *out = (char)(*out == ' ' ? '-' : *out >= 'A' && *out <= 'Z' ? *out - 'A' + 'a' : *out);
}

int campaign_find(const char *name) {
    uint32_t number = 0;
    Error error;
    if (parse_number(name, 1, COUNT_OF(files), &number, &error))
        return (int)number - 1;

    char wanted[LEVEL_TEXT_SIZE], own[LEVEL_TEXT_SIZE];
    campaign_spell(wanted, name);
    Level *level = allocate(1, sizeof *level);
    int index = COUNT_OF(files);
    while (--index >= 0) {
        campaign_level(level, index);
        campaign_spell(own, level->name);
        if (strcmp(own, wanted) == 0)
            break;
    }
    free(level);
    return index;
}
