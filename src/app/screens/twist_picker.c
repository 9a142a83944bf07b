// The twists of the custom game, each as a picture.
#include "app/screens/custom_game.h"
#include "app/screens/wording.h"
#include "app/services/gallery.h"

static void set_twists(App *app, TwistSet twists) {
    app_settings(app)->custom.twists = twists;
    app_save_setting(app, "custom_twists");
}

static void toggle_twist(App *app, const Rules *rules, int id) {
    TwistSet clashing = rules->twists & twists_refused_by(TWIST_BIT(id));
    for (int other = 0; other < TWIST_COUNT && !twists_have(rules->twists, id); other++) {
        if (twists_have(clashing, other)) {
            app_notify(app, tr("It cannot go with %s"), twist_label(other));
            return;
        }
    }
    set_twists(app, app_settings(app)->custom.twists ^ TWIST_BIT(id));
}

// Two or three twists that go together, and with the rest of the custom game.
static void surprise(App *app) {
    bool is_versus = custom_is_versus(app);
    CustomGame game = app_settings(app)->custom;
    TwistSet before = game.twists;
    game.twists = 0;
    int wanted = 2 + (int)(app_new_seed(app) % 2);
    for (int tries = 0; wanted > 0 && tries < 100; tries++) {
        int id = (int)(app_new_seed(app) % TWIST_COUNT);
        Rules rules = rules_of_custom(app, &game, is_versus);
        bool is_news = !twists_have(before | game.twists | mode_get(rules.mode)->twists, id);
        rules.twists |= TWIST_BIT(id);
        rules.snakes = is_versus ? 2 : 1;
        rules_settle(&rules);
        Error unused;
        if (is_news && !twists_any(TWIST_BIT(id), TRAIT_NEVER_KILLS) &&
            rules_check(&rules, &unused)) {
            game.twists |= TWIST_BIT(id);
            wanted--;
        }
    }
    set_twists(app, game.twists);
    custom_start(app);
}

static void run_twist(App *app, Ui *ui, const Rules *rules, int id) {
    bool on = twists_have(rules->twists, id);
    bool of_level = rules->has_level && rules->level.wrap && id == TWIST_WRAP;
    const char *fixed = twists_have(mode_get(rules->mode)->twists, id)
                            ? tr("This mode always has it.")
                        : of_level ? tr("This level always has it.")
                                   : NULL;
    if (ui_toggle(ui, ui_capital(ui, twist_label(id)), &on,
                  fixed ? then_text(ui, twist_help(id), fixed) : twist_help(id))) {
        if (fixed)
            app_notify(app, "%s", fixed);
        else
            toggle_twist(app, rules, id);
    }
    Rules alone = {.twists = TWIST_BIT(id)};
    gallery_show(
        app, ui,
        (Subject){&alone, .is_staged = true, .scene = id, .look = app_look(app, rules->mode)});
}

static void run_starts(App *app, Ui *ui, const Rules *rules, const Rules *settled) {
    const Score *best = custom_is_versus(app) ? NULL : records_best_under(app, rules);
    if (ui_button(ui, custom_start_label(app), twists_text(ui, settled->twists),
                  then_text(ui,
                            best ? ui_format(ui, tr("Your best is %s."), merit_text(ui, best)) : "",
                            tr("Each set of rules has its own scores."))) ||
        ui_key(ui, app_bindings(app)->of[BIND_PAUSE], tr("start")))
        custom_start(app);
    gallery_show(app, ui, (Subject){.rules = rules});
    favourite_action(app, ui);

    if (ui_button(ui, tr("Surprise me"), "",
                  tr("Starts a game with two or three twists by chance.")))
        surprise(app);
    gallery_show(app, ui,
                 (Subject){.is_staged = true,
                           .scene = SHOWCASE_SURPRISE,
                           .look = app_look(app, rules->mode)});

    const char *board = rules->has_level
                            ? level_title(ui, &rules->level)
                            : ui_format(ui, tr("%dx%d"), settled->width, settled->height);
    if (ui_button(ui, tr("Board and speed"), board,
                  tr("The mode, level, size, speed, food and goal.")))
        app_open(app, &custom_screen);
    gallery_show(app, ui,
                 (Subject){.is_staged = true,
                           .scene = SHOWCASE_BUILDING,
                           .look = app_look(app, rules->mode)});
    favourite_buttons(app, ui);
}

static void run(App *app, Ui *ui) {
    bool is_versus = custom_is_versus(app);
    Rules rules = custom_rules(app, is_versus), settled = rules;
    rules_settle(&settled);
    ui_title(ui, tr("Twists"), "");
    run_starts(app, ui, &rules, &settled);
    ui_heading(ui, tr("Pick as many as you like"));
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twist_suits(id, is_versus))
            run_twist(app, ui, &settled, id);
    if (rules.twists && ui_key(ui, PRESS_BACKSPACE, tr("clear")))
        set_twists(app, 0);
}

const Screen twists_screen = {.layout = LAYOUT_MENU, .run = run};
