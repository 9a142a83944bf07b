// The custom games that the player has saved, as items of the twist picker.
#include "app/favourite.h"
#include "app/screens/custom_game.h"
#include "app/screens/wording.h"
#include "app/services/gallery.h"

#include <string.h>

// The one that was removed last can be put back, until another screen opens.
typedef struct {
    CustomGame game;
    uint32_t visit;
} Removed;

static Removed *removed_of(App *app) {
    static const Module module = {sizeof(Removed), NULL};
    return app_state(app, &module);
}

// Or MAX_FAVOURITES.
static int place_of(App *app, CustomGame game) {
    int place = 0;
    while (place < MAX_FAVOURITES &&
           memcmp(&app_settings(app)->favourites[place], &game, sizeof game) != 0)
        place++;
    return place;
}

static void put(App *app, int place, CustomGame game) {
    app_settings(app)->favourites[place] = game;
    app_save_setting(app, setting_of_favourite(place));
}

static void add(App *app, CustomGame game) {
    int place = place_of(app, (CustomGame){0});
    char text[SETTING_TEXT_SIZE];
    favourite_write(&game, text);
    if (strlen(text) > LONGEST_FAVOURITE)
        app_notify(app, "%s", tr("That is too many twists for a favourite"));
    else if (place < MAX_FAVOURITES)
        put(app, place, game);
    else
        app_notify(app, tr("There is room for %d favourites: remove one first"), MAX_FAVOURITES);
}

void favourite_action(App *app, Ui *ui) {
    CustomGame game = app_settings(app)->custom;
    game.mode = game.mode ? game.mode : 1 + app_settings(app)->mode;
    if (place_of(app, game) == MAX_FAVOURITES && ui_action(ui, app_shortcut(app, 'f'), tr("save")))
        add(app, game);
}

static void run_favourite(App *app, Ui *ui, int place) {
    CustomGame game = app_settings(app)->favourites[place];
    Rules rules = rules_of_custom(app, &game, custom_is_versus(app)), settled = rules;
    rules_settle(&settled);
    const char *board = rules.has_level ? level_title(ui, &rules.level)
                                        : ui_format(ui, tr("%dx%d"), settled.width, settled.height);
    const char *help = ui_format(ui, tr("A favourite: %s, on %s, at %d ms a step."),
                                 tr(mode_get(rules.mode)->label), board, settled.tick_ms);
    if (ui_button(ui, ui_capital(ui, twists_text(ui, rules.twists)), board, help)) {
        custom_set(app, game);
        custom_start(app);
    }
    gallery_show(app, ui, (Subject){.rules = &rules});
    if (ui_action(ui, app_shortcut(app, 'f'), tr("remove"))) {
        *removed_of(app) = (Removed){game, app_visit(app)};
        put(app, place, (CustomGame){0});
    }
}

void favourite_buttons(App *app, Ui *ui) {
    for (int place = 0; place < MAX_FAVOURITES; place++)
        if (app_settings(app)->favourites[place].mode)
            run_favourite(app, ui, place);
    Removed *removed = removed_of(app);
    if (removed->game.mode && removed->visit == app_visit(app) &&
        ui_key(ui, app_shortcut(app, 'u'), tr("undo"))) {
        add(app, removed->game);
        *removed = (Removed){0};
    }
}
