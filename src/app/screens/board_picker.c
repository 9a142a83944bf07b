// The campaign's boards as pictures, for the custom game to be played on or the editor to copy.
#include "app/screens/custom_game.h"
#include "app/screens/editor/editor.h"
#include "app/screens/wording.h"
#include "app/services/gallery.h"
#include "app/services/level_list.h"
#include "formats/campaign.h"

#include <stdlib.h>

typedef struct {
    Rules *boards; // read once, since the screen is built for every frame
} BoardPicker;

static void release(void *state) {
    free(((BoardPicker *)state)->boards);
}

static const Rules *boards_of(App *app) {
    static const Module module = {sizeof(BoardPicker), release};
    BoardPicker *picker = app_state(app, &module);
    if (picker->boards)
        return picker->boards;
    picker->boards = allocate((size_t)campaign_count(), sizeof(Rules));
    for (int i = 0; i < campaign_count(); i++) {
        picker->boards[i].has_level = true;
        campaign_level(&picker->boards[i].level, i);
    }
    return picker->boards;
}

// `number` is from 1, or 0 for no level.
static void run_board(App *app, Ui *ui, const char *name, int number) {
    int *chosen = &app_settings(app)->custom.level;
    if (ui_button(ui, name, "", "")) {
        *chosen = number;
        app_save_setting(app, "custom_level");
        app_open(app, &custom_screen);
    }
    ui_last(ui)->on = *chosen == number;
}

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("Level"), "");
    run_board(app, ui, tr("No level"), 0);
    gallery_show(app, ui, (Subject){.rules = &(Rules){0}});
    for (int i = 0; i < campaign_count(); i++) {
        const Rules *rules = &boards_of(app)[i];
        run_board(app, ui, level_title(ui, &rules->level), i + 1);
        gallery_show(app, ui, (Subject){rules, .level_hash = campaign_hash(i)});
        if (ui_action(ui, app_shortcut(app, 'e'), tr("edit")))
            editor_open(app, &rules->level, NULL);
    }
}

static void enter(App *app) {
    if (app_focus(app) == 0)
        app_set_focus(app, app_settings(app)->custom.level);
}

const Screen boards_screen = {LAYOUT_MENU, run, .enter = enter};
