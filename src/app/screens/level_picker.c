// The levels that are in files, as pictures, and the way into the editor.
#include "app/screens/editor/editor.h"
#include "app/screens/screens.h"
#include "app/services/gallery.h"
#include "app/services/level_list.h"

#include <stdlib.h>
#include <string.h>

// A long list is shown a part at a time.
enum { FILES_AT_ONCE = 24 };

// The level in one place of the grid.
typedef struct {
    uint64_t hash; // that was asked for
    Rules *rules;  // NULL until it has come
} Place;

typedef struct {
    int first_file;
    Place places[FILES_AT_ONCE];
} LevelPicker;

static void release(void *state) {
    LevelPicker *picker = state;
    for (int i = 0; i < FILES_AT_ONCE; i++)
        free(picker->places[i].rules);
}

static LevelPicker *picker_of(App *app) {
    static const Module module = {sizeof(LevelPicker), release};
    return app_state(app, &module);
}

static void take_picture(App *app, const Request *request, const Reply *reply) {
    for (int i = 0; i < FILES_AT_ONCE && !reply->failed; i++) {
        Place *place = &picker_of(app)->places[i];
        if (place->rules || place->hash != (uint64_t)request->context)
            continue;
        place->rules = allocate(1, sizeof(Rules));
        *place->rules = (Rules){.has_level = true, .level = *reply->level};
    }
}

static void show_picture(App *app, Ui *ui, Place *place, const LevelEntry *entry) {
    if (place->hash != entry->hash) {
        free(place->rules);
        *place = (Place){.hash = entry->hash};
        app_request(app,
                    (Request){.kind = REQUEST_LOAD_LEVEL,
                              .key = text_copy(entry->key),
                              .context = (int64_t)entry->hash},
                    take_picture);
    }
    gallery_show(app, ui, (Subject){place->rules, .level_hash = entry->hash});
}

typedef enum { TO_PLAY, TO_EDIT, TO_EDIT_A_COPY } LevelUse;

static void take_level(App *app, const Request *request, const Reply *reply) {
    if (reply->failed)
        app_notify(app, "%s", reply->message.text);
    else if (request->context == TO_PLAY)
        play_level(app, reply->level);
    else
        editor_open(app, reply->level, request->context == TO_EDIT ? request->key : NULL);
}

// From its file, which may have changed since its picture was made.
static void use_level(App *app, const LevelEntry *entry, LevelUse use) {
    app_request_for_page(
        app, (Request){.kind = REQUEST_LOAD_LEVEL, .key = text_copy(entry->key), .context = use},
        take_level);
}

static void run_files(App *app, Ui *ui) {
    LevelPicker *picker = picker_of(app);
    int count;
    const LevelEntry *entries = level_list(app, &count);
    int first = picker->first_file < count ? picker->first_file : 0, top = ui->view.item_count;
    for (int i = first; i < MIN(count, first + FILES_AT_ONCE); i++) {
        const LevelEntry *entry = &entries[i];
        if (i == first || strcmp(entry[-1].group, entry->group) != 0)
            ui_heading(ui, ui_format(ui, "%s", entry->group));
        if (ui_button(ui, ui_format(ui, "%s", entry->name), entry->hash ? "" : tr("broken"), ""))
            use_level(app, entry, TO_PLAY);
        show_picture(app, ui, &picker->places[i - first], entry);
        if (entry->hash && ui_action(ui, app_shortcut(app, 'e'), tr("edit")))
            use_level(app, entry, entry->editable ? TO_EDIT : TO_EDIT_A_COPY);
    }
    if (count <= FILES_AT_ONCE)
        return;
    const char *shown =
        ui_format(ui, tr("%d to %d of %d"), first + 1, MIN(first + FILES_AT_ONCE, count), count);
    int pages = (count + FILES_AT_ONCE - 1) / FILES_AT_ONCE;
    int step = ui_choice(ui, tr("More levels"), shown, "");
    if (step) {
        picker->first_file = cycled(first / FILES_AT_ONCE, step, pages) * FILES_AT_ONCE;
        app_set_focus(app, top);
    }
}

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("Levels"), "");
    if (ui_button(ui, tr("Make a level"), "", tr("Draw your own in the editor.")))
        editor_open(app, NULL, NULL);
    editor_draft_buttons(app, ui);
    if (ui_button(ui, tr("Campaign boards"), "", tr("Play one by your own rules, or edit a copy.")))
        app_open(app, &boards_screen);
    if (ui_button(ui, tr("Manage your levels"), "", tr("Rename, duplicate or delete them.")))
        app_open(app, &own_levels_screen);
    run_files(app, ui);
}

const Screen levels_screen = {.layout = LAYOUT_MENU, .run = run};
