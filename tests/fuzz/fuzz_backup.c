// A backup, and the input as each kind of its entries, which a wrong checksum would keep out.
#include "fuzz.h"

#include "formats/backup.h"

#include <stdlib.h>
#include <string.h>

static void try_entry(const BackupEntry *entry) {
    static Level level;
    const char *value;
    Error error;
    char *text = entry->kind == BACKUP_SETTING ? backup_setting(entry, &value)
                 : entry->kind == BACKUP_LEVEL ? backup_level(entry, &level, &error)
                                               : backup_game(entry, &(Score){0}, &error);
    if (!text)
        require_clean(error.text);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = choose_text(&(Choices){data, size}, size);
    Backup backup;
    Error error;
    if (backup_open(&backup, text, &error))
        backup_close(&backup);
    else
        require_clean(error.text);

    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        BackupKind kind = *line == 'g' ? BACKUP_GAME : *line == 'l' ? BACKUP_LEVEL : BACKUP_SETTING;
        const char *space = strchr(line, ' ');
        try_entry(&(BackupEntry){kind, 1, space ? space + 1 : ""});
    }
    free(text);
    return 0;
}
