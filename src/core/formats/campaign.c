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

int campaign_count(void) {
    return COUNT_OF(files);
}

void campaign_level(Level *level, int index) {
    Error error;
    if (!level_read(level, files[index], strlen(files[index]), NULL, &error))
        abort();
}

static void dash_spaces(char *name) {
    while ((name = strchr(name, ' ')) != NULL)
        *name = '-';
}

int campaign_find(const char *name) {
    uint32_t number = 0;
    Error error;
    if (parse_number(name, 1, COUNT_OF(files), &number, &error))
        return (int)number - 1;

    char wanted[LEVEL_TEXT_SIZE];
    text_clean(wanted, sizeof wanted, name);
    dash_spaces(wanted);
    Level *level = allocate(1, sizeof *level);
    int index = COUNT_OF(files);
    while (--index >= 0) {
        campaign_level(level, index);
        dash_spaces(level->name);
        if (text_matches(level->name, wanted))
            break;
    }
    free(level);
    return index;
}
