#include "app/screens/custom_game.h"

#include "formats/campaign.h"

bool custom_is_versus(const App *app) {
    return app_has_open(app, &versus_screen) || custom_is_for_room(app);
}

bool twist_suits(int twist, bool is_versus) {
    return !twists_any(TWIST_BIT(twist), is_versus ? TRAIT_SOLO_ONLY : TRAIT_VERSUS_ONLY);
}

bool mode_suits(int mode, bool is_versus) {
    return is_versus || !mode_get((ModeId)mode)->is_for_versus;
}

Rules rules_of_custom(App *app, const CustomGame *game, bool is_versus) {
    int mode = game->mode ? game->mode - 1 : app_settings(app)->mode;
    Rules rules = {.mode = mode_suits(mode, is_versus) ? (ModeId)mode : MODE_CLASSIC,
                   .width = game->width,
                   .height = game->height,
                   .tick_ms = game->tick_ms,
                   .foods = game->foods,
                   .goal = game->goal,
                   .has_level = game->level > 0};
    for (int id = 0; id < TWIST_COUNT; id++)
        rules.twists |= twist_suits(id, is_versus) ? game->twists & TWIST_BIT(id) : 0;
    if (rules.has_level)
        campaign_level(&rules.level, game->level - 1);
    return rules;
}

Rules custom_rules(App *app, bool is_versus) {
    return rules_of_custom(app, &app_settings(app)->custom, is_versus);
}

void custom_set(App *app, CustomGame game) {
    app_settings(app)->custom = game;
    for (int i = 0; setting_of_custom(i); i++)
        app_save_setting(app, setting_of_custom(i));
}

const char *custom_start_label(const App *app) {
    return custom_is_for_room(app) ? tr("Use these rules") : tr("Start");
}

void custom_start(App *app) {
    Rules rules = custom_rules(app, false);
    if (custom_is_for_room(app))
        room_use_custom(app);
    else if (custom_is_versus(app))
        versus_start(app);
    else
        play_start(app, &(Launch){.rules = &rules});
}

const char *twists_text(Ui *ui, TwistSet twists) {
    enum { MOST_NAMED = 3 };
    const char *text = "";
    int count = 0;
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(twists, id) && ++count <= MOST_NAMED)
            text =
                count == 1 ? twist_label(id) : ui_format(ui, tr("%s, %s"), text, twist_label(id));
    if (count > MOST_NAMED)
        return ui_format(ui, tr_count("%d twist", "%d twists", count), count);
    return count ? text : tr("no twists");
}
