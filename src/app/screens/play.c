// The game in progress.
#include "app/keys.h"
#include "app/screens/screens.h"
#include "app/screens/seating.h"
#include "app/screens/stage_play.h"
#include "app/screens/standing.h"
#include "app/screens/steering.h"
#include "app/screens/timing.h"
#include "app/screens/wording.h"
#include "app/services/introductions.h"
#include "base/memory.h"
#include "formats/campaign.h"

void play_start(App *app, const Launch *launch) {
    if (session_start(app, launch))
        app_open(app, &play_screen);
}

void play_again(App *app) {
    session_again(app);
    app_open(app, &play_screen);
}

Rules level_rules(App *app, const Level *level) {
    Rules rules = paced_rules(app, MODE_CLASSIC);
    rules.has_level = true;
    rules.level = *level;
    // At another pace, a level that is timed would earn nothing.
    if (level->tick_ms || level->medals.gold_ms || level->medals.silver_ms)
        rules.tick_ms = 0;
    return rules;
}

void play_level(App *app, const Level *level) {
    Rules rules = level_rules(app, level);
    play_start(app, &(Launch){.rules = &rules});
}

// The notes are listed first, since another copy may have played on.
static void continue_listed(App *app, const Request *request, const Reply *reply) {
    unfinished_take_list(app, request, reply);
    KeptGame kept;
    if (!unfinished_open(app, request->key, &kept))
        return;
    session_continue(app, &kept);
    kept_game_release(&kept);
    app_close(app, &unfinished_screen);
    app_open(app, &play_screen);
}

void play_continue(App *app, const char *key) {
    app_request_for_page(app, (Request){.kind = REQUEST_LIST_NOTES, .key = text_copy(key)},
                         continue_listed);
}

static Time advance(App *app) {
    if (session_was_taken(app)) {
        app_close(app, &play_screen);
        return TIME_NEVER;
    }
    stage_note_career(app);
    Time wake = session_advance(app);
    Time clock_wake = timing_advance(app);
    if (session_live(app)->phase == PHASE_OVER)
        app_open(app, &result_screen);
    else if (session_live(app)->phase == PHASE_PAUSED)
        pause_open(app, ASKS_NOTHING, 0);
    return MIN(wake, clock_wake);
}

static void keep(App *app, bool is_ending) {
    (is_ending ? session_leave : session_keep)(app);
}

static bool input(App *app, const Input *input) {
    LiveRound *live = session_live(app);
    if (input->kind == INPUT_INTERRUPT) {
        // A game that waits for a key is as good as paused. One that waits to learn whether its
        // twists are new may yet start by itself.
        if (live->phase != PHASE_READY || (live->is_held && !notes_are_listed(app)))
            pause_open(app, ASKS_NOTHING, 0);
        return true;
    }
    if (input->kind == INPUT_BACK &&
        (live->phase != PHASE_READY || match_has_begun(&live->round))) {
        pause_open(app, ASKS_NOTHING, 0);
        return true;
    }
    bool was_held = live->is_held;
    Steering steering = steering_read(app, input, round_count_seats(&live->round, SEAT_HUMAN));
    bool goes_on = was_held && input->kind <= INPUT_SWIPE && input->key == PRESS_ENTER;
    if (steering.direction == DIR_NONE && !goes_on)
        return false;
    if (live->is_held)
        introductions_next(app, live);
    // In versus the key only starts the countdown.
    if (live->is_held || goes_on || (was_held && live->round.game->snake_count > 1))
        return true;
    live_steer(live, steering.person, steering_from(steering, live_course(live, steering.person)),
               app_now(app));
    if (live->phase == PHASE_OVER)
        advance(app);
    return true;
}

// Who has which keys, for the markers on the board and for a screen reader.
static const char *show_controls(App *app, Ui *ui) {
    const Round *round = &session_live(app)->round;
    BoardView *board = &ui->view.board;
    const char *text = "";
    for (int i = 0; i < round->game->snake_count && round->game->snake_count > 1; i++) {
        if (round->seats[i] != SEAT_HUMAN)
            continue;
        board->keys[i] = controls_name(app, ui, &round->game->rules, round->seats, i);
        text = then_text(ui, text, ui_format(ui, tr("%s: %s."), board->names[i], board->keys[i]));
    }
    return text;
}

// Its name, its task and its hint.
static const char *level_text(const Rules *rules, Ui *ui) {
    const Level *level = &rules->level;
    const char *name = level_title(ui, level);
    const char *text = *name ? ui_format(ui, tr("%s."), name) : "";
    if (rules->goal || rules->snakes != 1 + level->rival_count)
        return text;
    char *task = task_describe(level);
    text = then_text(ui, text, ui_format(ui, tr("%s."), task));
    free(task);
    return then_text(ui, text, ui_format(ui, "%s", level_hint(level)));
}

// What the player did not choose by name: the level, or the day's twists.
static const char *surprise_text(const Rules *rules, Ui *ui) {
    const char *twists = "";
    for (int id = 0; rules->daily && id < TWIST_COUNT; id++)
        if (twists_have(rules->twists, id))
            twists =
                *twists ? ui_format(ui, tr("%s and %s"), twists, twist_label(id)) : twist_label(id);
    if (*twists)
        return ui_format(ui, tr("Daily game of %s, with %s."), date_text(ui, rules->daily), twists);
    return rules->has_level ? level_text(rules, ui) : "";
}

// With a place for the autopilot's promise.
static const char *hint_format(App *app, const LiveRound *live) {
    static const char *const ways[] = {N_("Hint: go up (%s)."), N_("Hint: go right (%s)."),
                                       N_("Hint: go down (%s)."), N_("Hint: go left (%s).")};
    if (!steering_is_relative(app))
        return tr(ways[live->hint]);
    int quarters = (DIR_NONE + (int)live->hint - (int)live_course(live, 0)) % DIR_NONE;
    return quarters == 0   ? tr("Hint: go straight on (%s).")
           : quarters == 1 ? tr("Hint: turn right (%s).")
                           : tr("Hint: turn left (%s).");
}

static const char *status(App *app, Ui *ui) {
    const LiveRound *live = session_live(app);
    const Rules *rules = &live->round.game->rules;
    // Translators: "it" is the autopilot. These stand within a sentence.
    const char *promise = live_is_sure(live) ? tr("it cannot lose") : tr("no guarantee from here");
    if (live->shows_hint)
        return then_text(ui, ui_format(ui, hint_format(app, live), promise), tr("Steer to go on."));
    if (rules->snakes == 1 && live->round.seats[0] == SEAT_AUTOPILOT)
        return ui_format(ui, tr("Autopilot: %s"), promise);
    if (live->phase > PHASE_COUNTDOWN)
        return "";
    const char *controls = show_controls(app, ui);
    if (live->phase == PHASE_COUNTDOWN)
        return controls;
    if (introductions_show(app, live, ui))
        return steering_prompt(app, true);
    return then_text(ui, surprise_text(rules, ui), steering_prompt(app, false));
}

static Key shortcut(App *app, Key usual) {
    return bindings_shortcut(app_bindings(app), usual, true);
}

static void run_speed_keys(App *app, Ui *ui) {
    LiveRound *live = session_live(app);
    if (!live_may_hurry(live))
        return;
    int *speed = &live->pacer.speed;
    if (ui_key(ui, shortcut(app, 'f'), tr("faster")))
        *speed = *speed >= FASTEST_SPEED ? 0 : MIN(*speed + 2, FASTEST_SPEED);
    int step = ui_key(ui, PRESS_UP, NULL) - ui_key(ui, PRESS_DOWN, NULL);
    *speed = CLAMP(*speed + step, 0, FASTEST_SPEED);
    if (*speed > 0)
        ui_stat(ui, STAT_OTHER, tr("Fast"), ui_format(ui, tr("%dx"), 1 << *speed));
}

static void run_pilot_keys(App *app, Ui *ui) {
    LiveRound *live = session_live(app);
    const Key *keys = app_bindings(app)->of;
    if (live->round.game->snake_count > 1 || live->round.seats[0] == SEAT_BOT)
        return;
    bool piloted = live->round.seats[0] == SEAT_AUTOPILOT;
    // A touch screen has little room, so until the first hint these are in the pause menu only.
    bool offers = !app_has_touch(app);
    if (ui_key(ui, keys[BIND_AUTOPILOT],
               piloted  ? tr("take over")
               : offers ? tr("autopilot")
                        : NULL))
        assist_offer(app, BIND_AUTOPILOT);
    offers |= live->round.replay.by_program;
    if (!ui_key(ui, keys[BIND_HINT], piloted ? tr("path") : offers ? tr("hint") : NULL))
        return;
    if (piloted)
        live->shows_plan = !live->shows_plan;
    else
        assist_offer(app, BIND_HINT);
}

static void run(App *app, Ui *ui) {
    const Key *keys = app_bindings(app)->of;
    show_live_round(app, ui);
    ui->view.status = status(app, ui);
    if (round_count_seats(&session_live(app)->round, SEAT_HUMAN) > 0)
        steering_offer(app, ui);
    if (ui_key(ui, keys[BIND_PAUSE], tr("pause")) || ui_key(ui, ' ', NULL))
        pause_open(app, ASKS_NOTHING, 0);
    run_speed_keys(app, ui);
    run_pilot_keys(app, ui);

    // These keys lie beside the steering keys, so once the game has begun they ask first.
    bool has_begun = match_has_begun(&session_live(app)->round);
    // Against the clock, starting over is part of the game.
    bool restarts_at_once = is_timed(&session_live(app)->round.game->rules);
    if (ui_key(ui, keys[BIND_RESTART], restarts_at_once ? tr("restart") : NULL)) {
        if (has_begun && !restarts_at_once)
            pause_open(app, ASKS_RESTART, keys[BIND_RESTART]);
        else
            play_again(app);
    }
    if (ui_key(ui, PRESS_ESCAPE, app_has_touch(app) ? NULL : tr("menu"))) {
        if (has_begun) {
            pause_open(app, ASKS_LEAVE, PRESS_ESCAPE);
        } else {
            session_leave(app);
            app_back(app);
        }
    }
    for (const char *quits = "qx"; has_begun && *quits; quits++) {
        Key key = shortcut(app, *quits);
        if (ui_key(ui, key, NULL))
            pause_open(app, app_in_browser(app) ? ASKS_LEAVE : ASKS_QUIT,
                       app_in_browser(app) ? PRESS_ESCAPE : key);
    }
}

const Screen play_screen = {LAYOUT_BOARD, run, .input = input, .advance = advance, .keep = keep};
