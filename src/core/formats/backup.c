#include "formats/backup.h"

#include "base/memory.h"
#include "engine/hash.h"
#include "formats/level_file.h"
#include "formats/pack.h"

#include <stdlib.h>
#include <string.h>

enum { VERSION = 1 };
#define HEADING "snake backup"

static const char *const keys[] = {
    [BACKUP_SETTING] = "setting", [BACKUP_LEVEL] = "level", [BACKUP_GAME] = "game"};

static uint64_t checksum_with(uint64_t checksum, BackupKind kind, const char *text) {
    return hash_add(checksum ^ hash_text(text), kind);
}

// Takes the text.
static void add(BackupWriter *writer, BackupKind kind, char *text) {
    const char *bare = trim(text);
    if (!writer->text.length)
        text_add(&writer->text, HEADING ": %d\n", VERSION);
    text_add(&writer->text, "%s: %s\n", keys[kind], bare);
    writer->checksum = checksum_with(writer->checksum, kind, bare);
    free(text);
}

void backup_add_setting(BackupWriter *writer, const char *name, const char *value) {
    add(writer, BACKUP_SETTING, text_format("%s %s", name, value));
}

void backup_add_level(BackupWriter *writer, const Level *level) {
    Text packed = {0};
    char *file = level_write(level);
    pack(&packed, file);
    free(file);
    add(writer, BACKUP_LEVEL, packed.chars);
}

void backup_add_game(BackupWriter *writer, const Score *score, const char *replay) {
    Text text = {0};
    text_add(&text, "%lld %lld %d %d %lu ", (long long)score->uid, (long long)score->played_at,
             (int)score->steered, score->ranked, (unsigned long)score->streak_day);
    pack(&text, replay);
    text_add(&text, " %s", score->name);
    add(writer, BACKUP_GAME, text.chars);
}

char *backup_end(BackupWriter *writer) {
    if (!writer->text.length)
        text_add(&writer->text, HEADING ": %d\n", VERSION);
    text_add(&writer->text, "end: %016llx\n", (unsigned long long)writer->checksum);
    char *file = writer->text.chars;
    *writer = (BackupWriter){0};
    return file;
}

bool backup_is(const char *text) {
    char start[sizeof HEADING];
    // A byte order mark, and blank space.
    text_clean(start, sizeof start, text + strspn(text, BYTE_ORDER_MARK " \t\r\n"));
    return text_matches(start, HEADING);
}

static bool read_heading(Lines *lines, Error *error) {
    char *line = lines_next(lines), *key, *value;
    if (!line || !split_field(line, ':', &key, &value) || !text_matches(key, HEADING))
        return fail(error, "this is not a backup of Snake");
    return strtol(value, NULL, 10) <= VERSION ||
           fail(error, "this backup is from a newer version of Snake; update to open it");
}

static bool read_entries(Backup *backup, Error *error) {
    uint64_t checksum = 0;
    char *key, *value;
    for (char *line; (line = lines_next(&backup->lines)) && split_field(line, ':', &key, &value);) {
        if (text_matches(key, "end") && strtoull(value, NULL, 16) == checksum &&
            !lines_next(&backup->lines))
            return true;
        BackupKind kind = 0;
        while (kind < COUNT_OF(keys) && !text_matches(key, keys[kind]))
            kind++;
        if (kind == COUNT_OF(keys))
            break;
        backup->entries =
            reserve(backup->entries, &backup->capacity, backup->count + 1, sizeof(BackupEntry));
        backup->entries[backup->count++] = (BackupEntry){kind, backup->lines.number, value};
        checksum = checksum_with(checksum, kind, value);
    }
    return fail(error, "this backup is cut short or altered; make it again");
}

bool backup_open(Backup *backup, const char *text, Error *error) {
    *backup = (Backup){0};
    if (!lines_open(&backup->lines, text, strlen(text), error))
        return false;
    if (read_heading(&backup->lines, error) && read_entries(backup, error))
        return true;
    backup_close(backup);
    return false;
}

void backup_close(Backup *backup) {
    lines_close(&backup->lines);
    free(backup->entries);
    *backup = (Backup){0};
}

// A copy of the next word, to free().
static char *take_copy(const char **text) {
    const char *start = *text + strspn(*text, " ");
    size_t length = strcspn(start, " ");
    *text = start + length + (start[length] == ' ');
    return text_format("%.*s", (int)length, start);
}

char *backup_setting(const BackupEntry *entry, const char **value) {
    *value = entry->text;
    return take_copy(value);
}

static char *refuse(const BackupEntry *entry, char *file, Error *error) {
    if (!file)
        fail(error, "it is damaged");
    free(file);
    blame_line(error, entry->line);
    return NULL;
}

char *backup_level(const BackupEntry *entry, Level *level, Error *error) {
    char *file = unpack(entry->text, MAX_LEVEL_BYTES);
    return file && level_read(level, file, strlen(file), NULL, error) ? file
                                                                      : refuse(entry, file, error);
}

static bool take_number(const char **text, int64_t most, int64_t *number) {
    char *end;
    *number = strtoll(*text, &end, 10);
    bool is_sound = end > *text && *number >= 0 && *number <= most;
    *text = end;
    return is_sound;
}

char *backup_game(const BackupEntry *entry, Score *score, Error *error) {
    const char *rest = entry->text;
    const int64_t largest = (INT64_C(1) << 53) - 1;
    int64_t uid, played_at, steered, ranked, day;
    if (!take_number(&rest, largest, &uid) || !take_number(&rest, largest, &played_at) ||
        !take_number(&rest, STEERED_COUNT - 1, &steered) || !take_number(&rest, 1, &ranked) ||
        !take_number(&rest, 99991231, &day))
        return refuse(entry, NULL, error);
    char *packed = take_copy(&rest), *file = unpack(packed, MAX_REPLAY_BYTES);
    free(packed);
    Replay replay;
    if (!file || replay_read(&replay, file, strlen(file), error) != REPLAY_SOUND)
        return refuse(entry, file, error);
    *score = score_of(&replay);
    replay_release(&replay);
    score->uid = uid;
    score->played_at = played_at;
    score->steered = (Steered)steered;
    score->ranked = ranked;
    score->streak_day = day == score->daily ? score->daily : 0;
    text_clean(score->name, sizeof score->name, rest);
    return file;
}
