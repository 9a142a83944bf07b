#include "app/screens/sharing/merge_settings.h"

#include "app/favourite.h"

#include <stdlib.h>
#include <string.h>

static bool differs(const Settings *a, const Settings *b, const char *name) {
    char first[SETTING_TEXT_SIZE], second[SETTING_TEXT_SIZE];
    setting_write(a, name, first);
    setting_write(b, name, second);
    return strcmp(first, second) != 0;
}

static void add_favourite(Settings *settings, const CustomGame *game) {
    CustomGame *room = NULL;
    for (int place = MAX_FAVOURITES - 1; place >= 0; place--) {
        CustomGame *own = &settings->favourites[place];
        if (memcmp(own, game, sizeof *game) == 0)
            return;
        room = own->mode ? room : own;
    }
    if (room)
        *room = *game;
}

// A setting that this release does not know is passed over.
static Settings settings_in(const Backup *backup) {
    Settings settings = settings_default();
    for (const BackupEntry *entry = backup->entries; entry < backup->entries + backup->count;
         entry++) {
        const char *value;
        char *name = entry->kind == BACKUP_SETTING ? backup_setting(entry, &value) : NULL;
        if (name)
            setting_read(&settings, name, value, &(Error){0});
        free(name);
    }
    return settings;
}

int merge_settings(App *app, const Backup *backup) {
    Settings *settings = app_settings(app);
    const Settings before = *settings, usual = settings_default();
    Settings theirs = settings_in(backup);
    for (int place = 0; place < MAX_FAVOURITES; place++)
        add_favourite(settings, &theirs.favourites[place]);
    // These belong to a device. A page's server is the one that it came from.
    theirs.front_end = usual.front_end;
    *theirs.server = app_in_browser(app) ? '\0' : *theirs.server;
    memset(theirs.favourites, 0, sizeof theirs.favourites);
    // Keys go together: taken one by one, two could land on the same.
    if (memcmp(before.keys, usual.keys, sizeof usual.keys) != 0)
        memcpy(theirs.keys, usual.keys, sizeof usual.keys);

    for (int i = 0; setting_name(i); i++) {
        char value[SETTING_TEXT_SIZE];
        setting_write(&theirs, setting_name(i), value);
        if (differs(&theirs, &usual, setting_name(i)) && !differs(&before, &usual, setting_name(i)))
            setting_read(settings, setting_name(i), value, &(Error){0});
    }
    int changed = 0;
    for (int i = 0; setting_name(i); i++) {
        if (differs(settings, &before, setting_name(i))) {
            app_save_setting(app, setting_name(i));
            changed++;
        }
    }
    return changed;
}
