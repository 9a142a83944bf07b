// A player's games, levels and settings as one file, with a line for each:
//
//     snake backup: 1
//     setting: look dark
//     level: PACKED
//     game: UID PLAYED_AT STEERED RANKED STREAK_DAY PACKED NAME
//     end: CHECKSUM
//
// PACKED is a level's or a replay's file, as in pack.h. All else about a game follows from that.
#pragma once

#include "formats/lines.h"
#include "formats/score.h"

enum { MAX_BACKUP_BYTES = 200 * 1024 * 1024 };

// Start from {0}.
typedef struct {
    Text text;
    uint64_t checksum;
} BackupWriter;

void backup_add_setting(BackupWriter *writer, const char *name, const char *value);
void backup_add_level(BackupWriter *writer, const Level *level);
void backup_add_game(BackupWriter *writer, const Score *score, const char *replay);

// The file, to free(). The writer is then as at its start.
char *backup_end(BackupWriter *writer);

typedef enum { BACKUP_SETTING, BACKUP_LEVEL, BACKUP_GAME } BackupKind;

typedef struct {
    BackupKind kind;
    int line;
    const char *text;
} BackupEntry;

typedef struct {
    Lines lines;
    BackupEntry *entries;
    size_t count, capacity;
} Backup;

// Whether a text means to be a backup, sound or not.
bool backup_is(const char *text);

// Checks that it is whole and unaltered, but not what its entries hold. It leaves nothing to
// close if it fails.
bool backup_open(Backup *backup, const char *text, Error *error);

// Safe on a zeroed Backup, and leaves one.
void backup_close(Backup *backup);

// Each returns text to free(): the setting's name, or the file, which has been checked. The last
// two give NULL if it is not sound.
char *backup_setting(const BackupEntry *entry, const char **value);
char *backup_level(const BackupEntry *entry, Level *level, Error *error);
char *backup_game(const BackupEntry *entry, Score *score, Error *error);
