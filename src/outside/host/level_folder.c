#include "host/level_folder.h"

#include "base/memory.h"
#include "engine/hash.h"
#include "formats/level_file.h"
#include "host/load.h"
#include "os/files.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OWN_FOLDER "levels"
#define OWN_ENDING ".txt"

typedef struct {
    const char *group, *folder, *ending;
} OtherGame;

static const OtherGame other_games[] = {
    {"nsnake", "nsnake/levels", ".nsnake"},
    {"GNOME Nibbles", "gnome-nibbles/levels", ".gnl"},
};

typedef struct {
    LevelEntry *entries;
    size_t count, capacity;
    const char *folder, *ending, *group; // that are being added
} List;

static bool ends_with(const char *name, const char *ending) {
    size_t length = strlen(name), size = strlen(ending);
    return length >= size && text_matches(name + length - size, ending);
}

// "Level 9" comes before "level 10".
static int compare_naturally(const void *first, const void *second) {
    const LevelEntry *x = first, *y = second;
    const unsigned char *a = (const unsigned char *)x->name, *b = (const unsigned char *)y->name;
    while (*a || *b) {
        bool numbers = isdigit(*a) && isdigit(*b);
        char *after_a = (char *)a + 1, *after_b = (char *)b + 1;
        long long left = numbers ? strtoll((const char *)a, &after_a, 10) : tolower(*a);
        long long right = numbers ? strtoll((const char *)b, &after_b, 10) : tolower(*b);
        if (left != right)
            return left < right ? -1 : 1;
        a = (const unsigned char *)after_a;
        b = (const unsigned char *)after_b;
    }
    return strcmp(x->key, y->key);
}

static void add_file(const char *name, void *context) {
    List *list = context;
    LevelEntry entry = {0};
    if (ends_with(name, "~") || ends_with(name, ".tmp") || !ends_with(name, list->ending) ||
        snprintf(entry.key, sizeof entry.key, "%s%c%s", list->folder, path_separator, name) >=
            (int)sizeof entry.key)
        return;
    // A broken file is listed all the same: choosing it says what is wrong.
    Level level;
    Error unused;
    bool sound = load_level(&level, entry.key, &unused);
    text_clean(entry.name, sizeof entry.name, sound && level.name[0] ? level.name : name);
    text_clean(entry.group, sizeof entry.group, list->group);
    entry.hash = sound ? level_hash(&level) : 0;
    entry.editable = !level_file_is_import(name);
    list->entries = reserve(list->entries, &list->capacity, list->count + 1, sizeof entry);
    list->entries[list->count++] = entry;
}

// Returns whether it found any.
static bool add_folder(List *list, const char *folder, const char *ending, const char *group) {
    size_t before = list->count;
    list->folder = folder;
    list->ending = ending;
    list->group = group;
    folder_each_file(folder, add_file, list);
    if (list->count == before)
        return false;
    qsort(list->entries + before, list->count - before, sizeof(LevelEntry), compare_naturally);
    return true;
}

// Takes the first installed copy, so that no level is listed twice.
static void add_game(List *list, const OtherGame *game) {
    const char *roots = getenv("XDG_DATA_DIRS");
    if (!roots || !roots[0])
        roots = "/usr/local/share:/usr/share";
    while (*roots) {
        int length = (int)strcspn(roots, ":");
        for (int in_games = 0; in_games <= 1 && roots[0] == '/'; in_games++) {
            Path folder;
            Error unused;
            if (path_format(&folder, &unused, "%.*s/%s%s", length, roots, in_games ? "games/" : "",
                            game->folder) &&
                add_folder(list, folder.text, game->ending, game->group))
                return;
        }
        roots += length + (roots[length] == ':');
    }
}

LevelEntry *levels_list(int *count) {
    List list = {0};
    Path own;
    Error no_home;
    if (data_path(&own, OWN_FOLDER, &no_home))
        add_folder(&list, own.text, "", tr("Your levels"));
    for (int i = 0; i < COUNT_OF(other_games); i++)
        add_game(&list, &other_games[i]);
    *count = (int)list.count;
    return list.entries;
}

// Keeps the letters and digits of any script, with one '-' for each run of anything else.
static void make_stem(char out[LEVEL_TEXT_SIZE], const char *name) {
    char clean[LEVEL_TEXT_SIZE];
    text_clean(clean, sizeof clean, name);
    size_t length = 0;
    for (const unsigned char *c = (const unsigned char *)clean; *c; c++) {
        if (*c >= 0x80 || isalnum(*c))
            out[length++] = (char)(*c >= 0x80 ? *c : tolower(*c));
        else if (length > 0 && out[length - 1] != '-')
            out[length++] = '-';
    }
    out[length - (length > 0 && out[length - 1] == '-')] = '\0';
}

bool levels_create(const char *name, const char *text, Path *path, Error *error) {
    char stem[LEVEL_TEXT_SIZE];
    make_stem(stem, name ? name : "");
    Path base;
    return data_path(&base, OWN_FOLDER, error) &&
           path_format(&base, error, "%s/%s", base.text, stem[0] ? stem : "level") &&
           file_create(base.text, OWN_ENDING, text, path, error);
}

// Whether a file holds something other than the level whose text is `expected`.
static bool has_changed(const char *path, const char *expected) {
    Text bytes = {0};
    Level level;
    file_read(path, MAX_LEVEL_BYTES, &bytes, &(Error){0});
    char *stored =
        bytes.length && level_read(&level, bytes.chars, bytes.length, path_name(path), &(Error){0})
            ? level_write(&level)
            : NULL;
    bool changed = bytes.length && (!stored || !expected || strcmp(stored, expected) != 0);
    free(stored);
    free(bytes.chars);
    return changed;
}

bool levels_replace(const char *path, const char *expected, const char *text, bool *taken,
                    Error *error) {
    int lock = lock_folder_of(path);
    *taken = file_is_ordinary(path) && has_changed(path, expected);
    bool saved = !*taken && file_write(path, text, strlen(text), error);
    unlock_folder(lock);
    return saved;
}
