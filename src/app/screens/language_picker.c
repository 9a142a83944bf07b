// The languages, each under its own name.
#include "app/screens/screens.h"
#include "base/languages.h"

// One that cannot be shown goes by its code.
static const char *name_of(App *app, int language) {
    return app_can_show(app, language) ? languages[language].name : languages[language].code;
}

static void run_choice(App *app, Ui *ui, int setting, const char *label, const char *note) {
    int language = setting ? setting - 1 : app_system_language(app);
    const char *help = !app_can_show(app, language)
                           ? tr("Its letters need a font that has them, or a UTF-8 terminal.")
                       : language == LANGUAGE_ENGLISH
                           ? ""
                           : tr("Translated by a language model, and not reviewed.");
    if (!ui_button(ui, label, note, help))
        return;
    if (setting && !app_can_show(app, language)) {
        app_notify(app, "%s", help);
        return;
    }
    app_settings(app)->language = setting;
    app_save_setting(app, "language");
    app_back(app);
}

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("Language"), "");
    run_choice(app, ui, 0, tr("As the system"), name_of(app, app_system_language(app)));
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        run_choice(app, ui, language + 1, name_of(app, language), "");
}

static void enter(App *app) {
    app_set_focus(app, app_settings(app)->language);
}

static const Screen language_screen = {LAYOUT_MENU, run, .enter = enter};

void language_button(App *app, Ui *ui) {
    // So that someone who cannot read this language can find the way out of it.
    const char *help = language_chosen() == LANGUAGE_ENGLISH ? "" : "Language";
    if (ui_button(ui, tr("Language"), languages[language_chosen()].name, help))
        app_open(app, &language_screen);
}
