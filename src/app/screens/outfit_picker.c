// The snake's colour and pattern, and the food, each choice as a picture.
#include "app/screens/screens.h"
#include "app/services/gallery.h"

static void run_part(App *app, Ui *ui, OutfitPart part, const char *heading, const char *setting) {
    Outfit *worn = &app_settings(app)->outfit;
    ui_heading(ui, heading);
    for (int choice = 0; choice < outfit_choice_count(part); choice++) {
        Outfit tried = *worn;
        tried.of[part] = choice;
        bool on = worn->of[part] == choice;
        if (ui_toggle(ui, ui_capital(ui, tr(outfit_choice_name(part, choice))), &on, "")) {
            *worn = tried;
            app_save_setting(app, setting);
        }
        gallery_show(
            app, ui,
            (Subject){&(Rules){0}, .is_staged = true, .scene = SHOWCASE_SNAKE, .outfit = &tried});
    }
}

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("Your snake"),
             look_is_monochrome(app_look(app, MODE_CLASSIC))
                 ? tr("This look has only one colour. Your choices show in the others.")
                 : tr("In versus, each seat keeps its own colour and pattern."));
    run_part(app, ui, OUTFIT_COLOUR, tr("Colour"), "snake_colour");
    run_part(app, ui, OUTFIT_PATTERN, tr("Pattern"), "snake_pattern");
    run_part(app, ui, OUTFIT_FOOD, tr("Food"), "food");
}

const Screen outfit_screen = {.layout = LAYOUT_MENU, .run = run};
