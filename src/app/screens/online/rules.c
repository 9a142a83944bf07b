// A room's rules: everyone can read them, and the host can change them.
#include "app/screens/custom_game.h"
#include "app/screens/online/online.h"
#include "app/screens/wording.h"

Rules room_usual_rules(App *app, int snakes) {
    Rules rules = paced_rules(app, MODE_ARENA);
    rules.snakes = snakes;
    return rules;
}

bool room_use_rules(App *app, Rules rules) {
    Error error;
    if (!room_rules_settle(&rules, &error)) {
        app_notify(app, "%s", error.text);
        return false;
    }
    room_client_set_rules(online_client(app), &rules, online_entry(app)->seed);
    return true;
}

bool custom_is_for_room(const App *app) {
    return app_has_open(app, &room_screen);
}

void room_use_custom(App *app) {
    Rules rules = custom_rules(app, true);
    rules.snakes = online_is_in(app) ? online_sight(app)->rules.snakes : 0;
    if (!online_is_in(app) || room_use_rules(app, rules))
        app_open(app, &room_screen);
}

static const char *summary(Ui *ui, const Rules *rules) {
    const Mode *mode = mode_get(rules->mode);
    const char *text = rules->has_level ? level_title(ui, &rules->level) : tr(mode->label);
    TwistSet added = rules->twists & ~mode->twists;
    return added ? ui_format(ui, tr("%s, %s"), text, twists_text(ui, added)) : text;
}

const char *room_aim_text(Ui *ui, const Rules *rules) {
    return then_text(ui, round_aim_text(ui, rules), tr("Three rounds win."));
}

void room_rules_button(App *app, Ui *ui) {
    const RoomSight *sight = online_sight(app);
    if (!ui_button(ui, tr("Rules"), summary(ui, &sight->rules), round_aim_text(ui, &sight->rules)))
        return;
    room_client_set_ready(online_client(app), false);
    app_open(app, &room_rules_screen);
}

static void run(App *app, Ui *ui) {
    if (!online_is_in(app))
        return;
    const RoomSight *sight = online_sight(app);
    const Rules *rules = &sight->rules;
    ui_title(ui, tr("Rules"), room_aim_text(ui, rules));
    if (sight->is_host && ui_button(ui, tr("Change the rules"), "", tr("Twists, board and speed.")))
        app_open(app, &twists_screen);
    if (sight->is_host &&
        ui_button(ui, tr("Use the usual rules"), tr(mode_get(MODE_ARENA)->label), "") &&
        room_use_rules(app, room_usual_rules(app, rules->snakes)))
        app_back(app);
    if (!sight->is_host && ui_button(ui, tr("Back"), "", tr("Only the host can change them.")))
        app_back(app);
    ui_heading(ui, ui_capital(ui, summary(ui, rules)));
    ui_row(ui, false, CELLS(tr("Board"), ui_format(ui, tr("%dx%d"), rules->width, rules->height)));
    ui_row(ui, false, CELLS(tr("Tick"), ui_format(ui, tr("%d ms"), rules->tick_ms)));
    ui_row(ui, false, CELLS(tr("Foods"), number_text(ui, rules->foods)));
    for (int id = 0; id < TWIST_COUNT; id++) {
        if (!twists_have(rules->twists, id))
            continue;
        ui_heading(ui, ui_capital(ui, twist_label(id)));
        ui_text(ui, twist_help(id));
        ui_last(ui)->focusable = true; // so that keys can scroll to it
    }
}

const Screen room_rules_screen = {LAYOUT_MENU, run, .advance = room_follow};
