// The looks, each as a picture.
#include "app/screens/screens.h"
#include "app/services/gallery.h"

static void run_look(App *app, Ui *ui, LookId id) {
    int *chosen = &app_settings(app)->look;
    const Look *look =
        look_get(id == LOOK_OF_MODE ? look_of_mode((ModeId)app_settings(app)->mode) : id);
    bool on = *chosen == (int)id;
    if (ui_toggle(ui, ui_capital(ui, id == LOOK_OF_MODE ? tr("auto") : tr(look->label)), &on,
                  id == LOOK_OF_MODE ? tr("Each mode has its own.") : tr(look->help))) {
        *chosen = (int)id;
        app_save_setting(app, "look");
    }
    gallery_show(app, ui,
                 (Subject){&(Rules){0}, .is_staged = true, .scene = SHOWCASE_SNAKE, .look = look});
}

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("Look"), "");
    run_look(app, ui, LOOK_OF_MODE);
    for (LookId id = 0; id < LOOK_COUNT; id++)
        run_look(app, ui, id);
}

static void enter(App *app) {
    app_set_focus(app, cycled(app_settings(app)->look, 1, LOOK_COUNT + 1));
}

const Screen looks_screen = {LAYOUT_MENU, run, .enter = enter};
