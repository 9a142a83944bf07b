// The player's own levels, to rename, duplicate or delete.
#include "app/screens/editor/editor.h"
#include "app/screens/screens.h"
#include "app/screens/sharing/sharing.h"
#include "app/services/last_game.h"
#include "app/services/level_list.h"
#include "formats/grid.h"
#include "formats/level_file.h"

#include <stdlib.h>
#include <string.h>

static const Screen level_screen;

typedef struct {
    LevelEntry entry;
    bool is_sound; // a file that is broken can only be deleted
    Level level;
} OwnLevel;

static OwnLevel *own_of(App *app) {
    static const Module module = {sizeof(OwnLevel), NULL};
    return app_state(app, &module);
}

static void take_change(App *app, const Request *request, const Reply *reply) {
    if (reply->taken)
        app_notify(app, "%s",
                   tr("The level has been changed in another window, so it is left as it is"));
    else if (reply->failed)
        app_notify(app, "%s", reply->message.text);
    else if (request->kind == REQUEST_DELETE_LEVEL)
        app_notify(app, tr("%s is deleted"), request->name);
    level_list_changed(app);
}

static bool rename_level(App *app, const char *name, Error *error) {
    OwnLevel *own = own_of(app);
    if (!*name)
        return fail(error, "a level needs a name");
    last_game_forget_level(app, &own->level);
    char *expected = level_write(&own->level);
    set_level_text(own->level.name, name);
    app_request(app,
                (Request){.kind = REQUEST_SAVE_LEVEL,
                          .key = text_copy(own->entry.key),
                          .expected = expected,
                          .text = level_write(&own->level)},
                take_change);
    app_close(app, &level_screen);
    return true;
}

static void delete_level(App *app) {
    const LevelEntry *entry = &own_of(app)->entry;
    if (own_of(app)->is_sound)
        last_game_forget_level(app, &own_of(app)->level);
    app_request(app,
                (Request){.kind = REQUEST_DELETE_LEVEL,
                          .key = text_copy(entry->key),
                          .name = text_copy(entry->name)},
                take_change);
    app_close(app, &level_screen);
}

static void duplicate_level(App *app) {
    Level copy = own_of(app)->level;
    char *name = text_format(tr("%s copy"), copy.name);
    set_level_text(copy.name, name);
    free(name);
    level_list_add(app, &copy);
    app_close(app, &level_screen);
}

static void run_level(App *app, Ui *ui) {
    const OwnLevel *own = own_of(app);
    const char *name = ui_format(ui, "%s", own->entry.name);
    ui_title(ui, name,
             own->is_sound ? ui_format(ui, tr("%dx%d"), own->level.width, own->level.height) : "");
    if (own->is_sound && ui_button(ui, tr("Edit"), "", "")) {
        app_close(app, &level_screen);
        editor_open(app, &own->level, own->entry.key);
    }
    if (own->is_sound && ui_button(ui, tr("Rename"), "", ""))
        prompt_open(app, tr("The level's name"), "", tr("Name"), own->level.name, rename_level);
    if (own->is_sound && ui_button(ui, tr("Duplicate"), "", ""))
        duplicate_level(app);
    if (own->is_sound && ui_button(ui, tr("Share"), "", tr("As a link or a file.")))
        share_level_open(app, &own->level);
    if (ui_button(ui, tr("Delete"), "", tr("Its scores stay.")))
        confirm_open(app, ui_format(ui, tr("Delete %s?"), name), tr("This cannot be undone."),
                     tr("Delete"), delete_level);
}

static const Screen level_screen = {.layout = LAYOUT_MENU, .run = run_level};

static void take_level(App *app, const Request *request, const Reply *reply) {
    OwnLevel *own = own_of(app);
    if (strcmp(request->key, own->entry.key) != 0)
        return;
    own->is_sound = !reply->failed;
    if (reply->failed)
        app_notify(app, "%s", reply->message.text);
    else
        own->level = *reply->level;
    app_open(app, &level_screen);
}

static void run(App *app, Ui *ui) {
    int count, shown = 0;
    const LevelEntry *entries = level_list(app, &count);
    for (const LevelEntry *entry = entries; count-- > 0; entry++) {
        shown += entry->editable;
        if (!entry->editable || !ui_button(ui, ui_format(ui, "%s", entry->name), "", ""))
            continue;
        own_of(app)->entry = *entry;
        app_request_for_page(
            app, (Request){.kind = REQUEST_LOAD_LEVEL, .key = text_copy(entry->key)}, take_level);
    }
    ui_title(ui, tr("Your levels"),
             shown || !entries ? "" : tr("None yet. Those that you make or keep are listed here."));
}

const Screen own_levels_screen = {.layout = LAYOUT_MENU, .run = run};

void keep_level_button(App *app, Ui *ui) {
    const Rules *rules = &session_live(app)->round.replay.rules;
    if (rules->has_level && !session_is_trial(app) && level_list_lacks(app, &rules->level) &&
        ui_button(ui, tr("Keep this level"), "", tr("Among your own.")))
        level_list_add(app, &rules->level);
}
