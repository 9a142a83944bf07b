// The game in progress.
#include "app/keys.h"
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"
#include "base/memory.h"

void play_start(App *app, const Launch *launch) {
    if (session_start(app, launch))
        app_open(app, &play_screen);
}

void play_again(App *app) {
    session_again(app);
    app_open(app, &play_screen);
}

static Time advance(App *app) {
    LiveRound *live = session_live(app);
    session_advance(app);
    if (live->phase == PHASE_OVER)
        app_open(app, &result_screen);
    else if (live->phase == PHASE_PAUSED)
        pause_open(app, 0);
    return live_next_wake(live, app_now(app));
}

static void keep(App *app, bool is_ending) {
    (is_ending ? session_leave : session_keep)(app);
}

static bool input(App *app, const Input *input) {
    LiveRound *live = session_live(app);
    if (input->kind == INPUT_INTERRUPT) {
        // A game that waits for its first key has nothing to lose.
        if (live->phase != PHASE_READY)
            pause_open(app, 0);
        return true;
    }
    Input folded = *input;
    folded.key = key_fold(input->key);
    Steering steering =
        steering_of(app_settings(app), &folded, round_count_seats(&live->round, SEAT_HUMAN));
    if (steering.direction == DIR_NONE)
        return false;
    live_steer(live, steering.person, steering.direction, app_now(app));
    if (live->phase == PHASE_OVER)
        advance(app);
    return true;
}

// Who has which keys, where several people play.
static const char *controls_text(App *app, Ui *ui) {
    const LiveRound *live = session_live(app);
    const char *text = "";
    int people = 0;
    for (int i = 0; i < live->round.game->snake_count; i++) {
        if (live->round.seats[i] == SEAT_HUMAN) {
            const char *keys = controls_name(app, ui, people);
            text = people ? ui_format(ui, tr("%s, %d: %s"), text, i + 1, keys)
                          : ui_format(ui, tr("Player %d: %s"), i + 1, keys);
            people++;
        }
    }
    return people > 1 ? text : "";
}

// What the player did not choose by name: the level, or the day's twists.
static const char *surprise_text(const Rules *rules, Ui *ui) {
    const char *twists = "";
    for (int id = 0; rules->daily && id < TWIST_COUNT; id++)
        if (twists_have(rules->twists, id))
            twists =
                *twists ? ui_format(ui, tr("%s and %s"), twists, twist_label(id)) : twist_label(id);
    if (*twists)
        return ui_format(ui, tr("With %s."), twists);
    return rules->has_level && *rules->level.name ? ui_format(ui, tr("%s."), rules->level.name)
                                                  : "";
}

static const char *status(App *app, Ui *ui) {
    static const char *const hints[] = {N_("Hint: go up (%s)"), N_("Hint: go right (%s)"),
                                        N_("Hint: go down (%s)"), N_("Hint: go left (%s)")};
    const LiveRound *live = session_live(app);
    const Rules *rules = &live->round.game->rules;
    const char *promise = live_is_sure(live) ? tr("it cannot lose") : tr("no guarantee from here");
    if (live->shows_hint)
        return ui_format(ui, tr(hints[live->hint]), promise);
    if (rules->snakes == 1 && live->round.seats[0] == SEAT_AUTOPILOT)
        return ui_format(ui, tr("Autopilot: %s"), promise);
    if (live->phase != PHASE_READY)
        return live->phase == PHASE_COUNTDOWN ? controls_text(app, ui) : "";
    return then_text(ui, surprise_text(rules, ui),
                     app_has_touch(app) ? tr("Swipe to start") : tr("Press an arrow key to start"));
}

static void run_speed_keys(App *app, Ui *ui) {
    LiveRound *live = session_live(app);
    if (!live_may_hurry(live))
        return;
    int *speed = &live->pacer.speed;
    if (ui_key(ui, 'f', tr("faster")))
        *speed = *speed >= FASTEST_SPEED ? 0 : MIN(*speed + 2, FASTEST_SPEED);
    int step = ui_key(ui, PRESS_UP, NULL) - ui_key(ui, PRESS_DOWN, NULL);
    *speed = CLAMP(*speed + step, 0, FASTEST_SPEED);
    if (*speed > 0)
        ui_stat(ui, STAT_OTHER, tr("Fast"), ui_format(ui, tr("%dx"), 1 << *speed));
}

static void run_pilot_keys(App *app, Ui *ui) {
    LiveRound *live = session_live(app);
    const Key *keys = app_settings(app)->keys;
    if (live->round.game->snake_count > 1 || live->round.seats[0] == SEAT_BOT)
        return;
    bool piloted = live->round.seats[0] == SEAT_AUTOPILOT;
    // On a touch screen a stray tap would mark the game, so these are in the pause menu.
    bool offers = !app_has_touch(app);
    if (ui_key(ui, keys[BIND_AUTOPILOT],
               piloted  ? tr("take over")
               : offers ? tr("autopilot")
                        : NULL))
        live_swap_pilot(live, app_now(app));
    else if (!ui_key(ui, keys[BIND_HINT], piloted ? tr("path") : offers ? tr("hint") : NULL))
        return;
    else if (piloted)
        live->shows_plan = !live->shows_plan;
    else
        live_give_hint(live);
    session_find_best(app);
}

static void run(App *app, Ui *ui) {
    const Key *keys = app_settings(app)->keys;
    show_live_round(app, ui);
    ui->view.status = status(app, ui);
    if (ui_key(ui, keys[BIND_PAUSE], tr("pause")) || ui_key(ui, ' ', NULL))
        pause_open(app, 0);
    run_speed_keys(app, ui);
    run_pilot_keys(app, ui);

    // These keys lie beside the steering keys, so once the game has begun they ask first.
    bool has_begun = match_has_begun(&session_live(app)->round);
    if (ui_key(ui, keys[BIND_RESTART], NULL)) {
        if (has_begun)
            pause_open(app, keys[BIND_RESTART]);
        else
            play_again(app);
    }
    if (ui_key(ui, PRESS_ESCAPE, app_has_touch(app) ? NULL : tr("menu"))) {
        if (has_begun) {
            pause_open(app, PRESS_ESCAPE);
        } else {
            session_leave(app);
            app_back(app);
        }
    }
    if (has_begun && (ui_key(ui, 'q', NULL) || ui_key(ui, 'x', NULL)))
        pause_open(app, app_in_browser(app) ? PRESS_ESCAPE : 'q');
}

const Screen play_screen = {LAYOUT_BOARD, run, .input = input, .advance = advance, .keep = keep};
