// The end of a game, or of a versus round.
#include "app/screens/race.h"
#include "app/screens/screens.h"
#include "app/screens/sharing/sharing.h"
#include "app/screens/stage_play.h"
#include "app/screens/standing.h"
#include "app/screens/timing.h"
#include "app/screens/wording.h"

static bool input(App *app, const Input *input) {
    const Bindings *bindings = app_bindings(app);
    bool restarts = input->kind == INPUT_KEY && is_timed(&session_live(app)->round.game->rules) &&
                    bindings_read(bindings, input->key) == bindings->of[BIND_RESTART];
    return input->kind < INPUT_INTERRUPT && !restarts &&
           app_now(app) - session_live(app)->phase_began < DEAF_TIME;
}

static const Filing *filing_of_game(App *app) {
    return session_is_trial(app) ? NULL : records_filing(app, session_ticket(app)->uid);
}

// Who the result speaks of.
static const char *solo_subject(const LiveRound *live) {
    if (!live->round.replay.by_program)
        return NULL;
    Seat seat = live->round.seats[0];
    return live->had_person   ? tr("The snake")
           : seat == SEAT_BOT ? tr("The bot")
                              : tr("The autopilot");
}

static const char *figure_text(Ui *ui, const LiveRound *live) {
    const Game *game = live->round.game;
    bool is_assisted = live->round.replay.by_program && live->had_person;
    if (ui->view.final_time)
        return ui_format(ui,
                         ui->view.new_best ? tr("New best: %s.")
                         : is_assisted     ? tr("Assisted time: %s.")
                                           : tr("Time: %s."),
                         ui->view.final_time);
    return ui_format(ui,
                     ui->view.new_best ? tr("New best: %d.")
                     : is_assisted     ? tr("Assisted score: %d.")
                                       : tr("Score: %d."),
                     game->snakes[0].score);
}

static void show_solo(App *app, Ui *ui) {
    const LiveRound *live = session_live(app);
    const Game *game = live->round.game;
    const Snake *snake = &game->snakes[0];
    const char *subject = solo_subject(live);
    bool reached_goal = game_goal(game) > 0 && snake->eaten >= game_goal(game);
    const char *title = game->status != STATUS_WON ? tr(ui->view.look->style->game_over)
                        : reached_goal
                            ? (game->rules.goal ? tr("Goal reached") : tr("Level complete"))
                        : subject ? tr("Board complete")
                                  : tr("You win");
    if (game->rules.daily && !subject)
        ui_stat(ui, STAT_OTHER, tr("Streak"), number_text(ui, records_streak(app)));
    ui->view.new_best = filing_of_game(app) && filing_of_game(app)->new_best;

    const char *text = game->status == STATUS_PLAYING
                           ? tr("The game has grown as long as a replay can be.")
                           : ending_text(ui, subject, game->status,
                                         epitaph_of(snake->cause, snake->killer), reached_goal);
    if (is_timed(&game->rules) && game->status == STATUS_WON)
        ui->view.final_time = stopwatch_text(ui, game->time_ms);
    // The title has said that a timed game was won.
    text = then_text(ui, ui->view.final_time ? "" : text, figure_text(ui, live));
    const char *verdict =
        timing_races_other(app) ? race_verdict(ui, live) : timing_verdict(app, ui);
    ui_title(ui, title, *verdict ? then_text(ui, text, verdict) : text);
}

static const char *round_ending(Ui *ui, const Game *game) {
    const char *const *names = ui->view.board.names;
    const char *text = "";
    int goal = game_goal(game);
    for (int i = 0; i < game->snake_count; i++) {
        const Snake *snake = &game->snakes[i];
        if (snake->events & EVENT_DIED)
            text = then_text(
                ui, text,
                ui_format(ui, tr(epitaph_of(snake->cause, snake->killer)->of_name), names[i]));
        else if (goal > 0 && snake->eaten >= goal)
            text = then_text(

                ui, text, ui_format(ui, tr("%s ate %s."), names[i], foods_text(ui, snake->eaten)));
    }
    return *text ? text : tr("The round was decided on points.");
}

void show_round_result(Ui *ui, const Game *game, bool wins_match) {
    int winner = game->winner;
    const char *title = tr("A draw");
    if (winner != NO_WINNER)
        title = ui_format(ui, wins_match ? tr("%s wins the match") : tr("%s wins the round"),
                          ui->view.board.names[winner]);
    ui_title(ui, title, round_ending(ui, game));
}

static void show_versus(App *app, Ui *ui) {
    const Round *round = &session_live(app)->round;
    show_round_result(ui, round->game, match_is_won(&round->replay));
}

static void run_filing(App *app, Ui *ui) {
    static const char *const states[] = {[FILING_SAVING] = N_("Saving"),
                                         [FILING_SAVED] = N_("Saved"),
                                         [FILING_FAILED] = N_("Not saved"),
                                         [FILING_TAKEN] =
                                             N_("Not saved: it was continued in another window")};
    const Filing *filing = filing_of_game(app);
    if (!filing)
        return;
    ui->view.status = tr(states[filing->state]);
    if (!filing->score.ranked || filing->state == FILING_TAKEN)
        return;
    Score score = filing->score;
    bool is_own = score.steered == STEERED_BY_PLAYER;
    if (is_own && !app_settings(app)->name[0] && !*app_server(app) &&
        ui_button(ui, tr("Enter your name"), "", tr("Just once: it goes on all your scores.")))
        name_ask(app, NULL);
    send_button(app, ui, &score);
    const Score *best = is_own ? records_best(app, score.table) : NULL;
    if (best && best->id && best->points > 0 &&
        ui_button(ui, tr("Race your best"), "", tr("Against its ghost, with the same food.")))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, best->uid, TO_RACE);
}

static void run_again(App *app, Ui *ui) {
    bool goes_on = match_goes_on(&session_live(app)->round.replay);
    const char *label = goes_on                    ? tr("Next round")
                        : session_day_is_over(app) ? tr("Play the new day's game")
                                                   : tr("Play again");
    if (ui_button(ui, label, "", "") || ui_key(ui, app_bindings(app)->of[BIND_RESTART],
                                               goes_on ? tr("next round") : tr("play again")))
        play_again(app);
}

static void run(App *app, Ui *ui) {
    bool is_solo = session_live(app)->round.game->snake_count == 1;
    show_live_round(app, ui);
    (is_solo ? show_solo : show_versus)(app, ui);

    show_daily_result(app, ui);
    ui->view.ending = ending_of(ui->view.look, session_live(app)->round.game, ui->view.new_best);
    ui->view.ending.ends_match = match_is_won(&session_live(app)->round.replay);

    stage_show_result(app, ui);
    stage_run_next(app, ui);
    run_again(app, ui);
    if (ui_button(ui, tr("Watch the replay"), "", ""))
        viewer_open(app, &session_live(app)->round.replay, false);
    final_board_offer(app, ui);
    run_filing(app, ui);
    if (!session_is_trial(app) &&
        ui_button(ui, tr("Share"), "", tr("As a challenge, a link, a file or a GIF.")))
        share_game_open(app, &session_live(app)->round.replay);
    daily_result_button(app, ui);
    keep_level_button(app, ui);
    if (ui_button(ui,
                  session_is_trial(app)                 ? tr("Back to the editor")
                  : app_has_open(app, &campaign_screen) ? tr("Map")
                                                        : tr("Menu"),
                  "", "") ||
        ui_key(ui, PRESS_ESCAPE, tr("menu")))
        app_close(app, &play_screen);
}

// Buttons come and go while another screen is open.
static void enter(App *app) {
    app_set_focus(app, 0);
}

// "Play again" changes at midnight.
static Time advance(App *app) {
    timing_advance(app);
    if (!session_live(app)->round.game->rules.daily)
        return TIME_NEVER;
    return app_now(app) + MILLISECONDS(1000) * (DAY_SECONDS - app_unix_time(app) % DAY_SECONDS);
}

const Screen result_screen = {LAYOUT_RESULT, run, .input = input, .enter = enter,
                              .advance = advance};
