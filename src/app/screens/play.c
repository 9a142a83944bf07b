// The game in progress.
#include "app/keys.h"
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"
#include "app/session.h"
#include "base/memory.h"

static bool input(App *app, const Input *input) {
    Match *match = &app->match;
    if (input->kind == INPUT_INTERRUPT) {
        // A game that waits for its first key has nothing to lose.
        if (match->phase != PHASE_READY)
            pause_open(app, 0);
        return true;
    }
    Input folded = *input;
    folded.key = key_fold(input->key);
    Steering steering = steering_of(&app->settings, &folded, match_count_seats(match, SEAT_HUMAN));
    if (steering.direction == DIR_NONE)
        return false;
    match_steer(match, steering.person, steering.direction, app->now);
    if (match->phase == PHASE_OVER)
        session_advance(app);
    return true;
}

static Time advance(App *app) {
    session_advance(app);
    return match_next_wake(&app->match, app->now);
}

// Who has which keys, where several people play.
static const char *controls_text(const App *app, Ui *ui) {
    const Match *match = &app->match;
    const char *text = "";
    int people = 0;
    for (int i = 0; i < match->game->snake_count; i++) {
        if (match->seats[i] == SEAT_HUMAN) {
            text = ui_format(ui, "%s%s %d: %s", text, people ? "," : "Player", i + 1,
                             controls_name(app, ui, people));
            people++;
        }
    }
    return people > 1 ? text : "";
}

// What the player did not choose by name: the level, or the day's twists.
static const char *surprise_text(const Rules *rules, Ui *ui) {
    const char *text = rules->has_level ? rules->level.name : "";
    for (int id = 0; rules->daily && id < TWIST_COUNT; id++)
        if (twists_have(rules->twists, id))
            text = ui_format(ui, "%s%s%s", text, *text ? " and " : "With ", twist_name(id));
    return text;
}

static const char *status(const App *app, Ui *ui) {
    const Match *match = &app->match;
    const Rules *rules = &match->game->rules;
    const char *promise = match_is_sure(match) ? "it cannot lose" : "no guarantee from here";
    if (match->shows_hint)
        return ui_format(ui, "Hint: go %s (%s)", direction_name(match->hint), promise);
    if (rules->snakes == 1 && match->seats[0] == SEAT_AUTOPILOT)
        return ui_format(ui, "Autopilot: %s", promise);
    if (match->phase != PHASE_READY)
        return match->phase == PHASE_COUNTDOWN ? controls_text(app, ui) : "";
    const char *surprise = surprise_text(rules, ui);
    return ui_format(ui, "%s%s%s to start", surprise, *surprise ? ". " : "",
                     app->has_touch ? "Swipe" : "Press an arrow key");
}

static void run_speed_keys(App *app, Ui *ui) {
    Match *match = &app->match;
    if (!match_may_hurry(match))
        return;
    int *speed = &match->pacer.speed;
    if (ui_key(ui, 'f', "faster"))
        *speed = *speed >= FASTEST_SPEED ? 0 : MIN(*speed + 2, FASTEST_SPEED);
    int step = ui_key(ui, PRESS_UP, NULL) - ui_key(ui, PRESS_DOWN, NULL);
    *speed = CLAMP(*speed + step, 0, FASTEST_SPEED);
    if (*speed > 0)
        ui_stat(ui, STAT_OTHER, "Fast", ui_format(ui, "%dx", 1 << *speed));
}

static void run_pilot_keys(App *app, Ui *ui) {
    Match *match = &app->match;
    const Key *keys = app->settings.keys;
    if (match->game->snake_count > 1 || match->seats[0] == SEAT_BOT)
        return;
    bool piloted = match->seats[0] == SEAT_AUTOPILOT;
    // On a touch screen a stray tap would mark the game, so these are in the pause menu.
    bool offers = !app->has_touch;
    if (ui_key(ui, keys[BIND_AUTOPILOT], piloted ? "take over" : offers ? "autopilot" : NULL))
        match_swap_pilot(match, app->now);
    else if (!ui_key(ui, keys[BIND_HINT], piloted ? "path" : offers ? "hint" : NULL))
        return;
    else if (piloted)
        match->shows_plan = !match->shows_plan;
    else
        match_give_hint(match);
    session_find_best(app);
}

static void run(App *app, Ui *ui) {
    const Key *keys = app->settings.keys;
    show_match(app, ui);
    ui->view.status = status(app, ui);
    if (ui_key(ui, keys[BIND_PAUSE], "pause") || ui_key(ui, ' ', NULL))
        pause_open(app, 0);
    run_speed_keys(app, ui);
    run_pilot_keys(app, ui);

    // These keys lie beside the steering keys, so once the game has begun they ask first.
    bool has_begun = session_has_begun(app);
    if (ui_key(ui, keys[BIND_RESTART], NULL)) {
        if (has_begun)
            pause_open(app, keys[BIND_RESTART]);
        else
            session_again(app);
    }
    if (ui_key(ui, PRESS_ESCAPE, app->has_touch ? NULL : "menu")) {
        if (has_begun) {
            pause_open(app, PRESS_ESCAPE);
        } else {
            session_leave(app);
            app_back(app);
        }
    }
    if (has_begun && (ui_key(ui, 'q', NULL) || ui_key(ui, 'x', NULL)))
        pause_open(app, app->in_browser ? PRESS_ESCAPE : 'q');
}

const Screen play_screen = {LAYOUT_BOARD, run, .input = input, .advance = advance};
