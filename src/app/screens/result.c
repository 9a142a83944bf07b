// The end of a game, or of a versus round.
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"
#include "engine/hash.h"
#include "formats/campaign.h"

// A player who was steering for dear life is still pressing keys.
#define DEAF_TIME MILLISECONDS(500)

static bool input(App *app, const Input *input) {
    return input->kind < INPUT_INTERRUPT &&
           app_now(app) - session_live(app)->phase_began < DEAF_TIME;
}

static void show_solo(App *app, Ui *ui) {
    const Game *game = session_live(app)->round.game;
    const Snake *snake = &game->snakes[0];
    Seat seat = session_live(app)->round.seats[0];
    bool reached_goal = game_goal(game) > 0 && snake->eaten >= game_goal(game);
    const char *title = game->status == STATUS_DEAD ? tr(ui->view.look->style->game_over)
                        : reached_goal              ? tr("Level complete")
                        : seat == SEAT_HUMAN        ? tr("You win")
                                                    : tr("Board complete");
    if (game->rules.daily)
        ui_stat(ui, STAT_OTHER, tr("Streak"), number_text(ui, records_streak(app)));
    ui->view.new_best = session_facts(app)->new_best;
    const char *score =
        ui_format(ui, ui->view.new_best ? tr("New best: %d.") : tr("Score: %d."), snake->score);
    ui_title(ui, title,
             then_text(ui, ending_text(seat, game->status, snake->cause, reached_goal), score));
}

static const char *round_ending(App *app, Ui *ui) {
    const Round *round = &session_live(app)->round;
    const char *text = "";
    for (int i = 0; i < round->game->snake_count; i++) {
        const Snake *snake = &round->game->snakes[i];
        if (snake->events & EVENT_DIED)
            text = then_text(ui, text,
                             ui_format(ui, tr(epitaph_of(snake->cause, snake->killer)->of_name),
                                       seat_title(ui, round->seats, i)));
    }
    return *text ? text : tr("The round was decided on points.");
}

static void show_versus(App *app, Ui *ui) {
    int winner = session_live(app)->round.game->winner;
    const char *title = tr("A draw");
    if (winner != NO_WINNER)
        title = ui_format(ui,
                          match_is_won(&session_live(app)->round) ? tr("%s wins the match")
                                                                  : tr("%s wins the round"),
                          seat_title(ui, session_live(app)->round.seats, winner));
    ui_title(ui, title, round_ending(app, ui));
}

static void run_next_level(App *app, Ui *ui) {
    const Game *game = session_live(app)->round.game;
    if (game->status != STATUS_WON || !game->rules.has_level || session_facts(app)->is_trial)
        return;
    const CampaignEntry *entries = campaign_entries(app);
    uint64_t hash = level_hash(&game->rules.level);
    for (int i = 1; i < campaign_count(); i++)
        if (entries[i - 1].hash == hash && ui_button(ui, tr("Next level"), entries[i].name, ""))
            campaign_play(app, i);
}

static void run_record(App *app, Ui *ui) {
    const Record *record = records_find(app, session_facts(app)->record);
    if (!record)
        return;
    ui->view.status = record->saving     ? tr("Saving")
                      : record->score.id ? tr("Saved")
                                         : tr("Not saved");
    if (!record->score.ranked)
        return;
    if (!app_settings(app)->name[0] && !*app_server(app) &&
        ui_button(ui, tr("Enter your name"), "", tr("Just once: it goes on all your scores.")))
        name_ask(app, 0);
    send_button(app, ui, session_facts(app)->record);
    const Record *best = records_best(app, session_facts(app)->table);
    if (best && best->score.id && best->score.points > 0 && session_live(app)->had_person &&
        ui_button(ui, tr("Race your best"), "", tr("Against its ghost, with the same food.")))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, best->score.id, TO_RACE);
}

static void run(App *app, Ui *ui) {
    bool is_solo = session_live(app)->round.game->snake_count == 1;
    show_live_round(app, ui);
    (is_solo ? show_solo : show_versus)(app, ui);

    ui->view.ending = ending_of(ui->view.look, session_live(app)->round.game, ui->view.new_best);

    run_next_level(app, ui);
    bool goes_on = match_goes_on(&session_live(app)->round);
    if (ui_button(ui, goes_on ? tr("Next round") : tr("Play again"), "", "") ||
        ui_key(ui, app_settings(app)->keys[BIND_RESTART],
               goes_on ? tr("next round") : tr("play again")))
        play_again(app);
    if (ui_button(ui, tr("Watch the replay"), "", ""))
        viewer_open(app, &session_live(app)->round.replay);
    run_record(app, ui);
    if (ui_button(ui, session_facts(app)->is_trial ? tr("Back to the editor") : tr("Menu"), "",
                  "") ||
        ui_key(ui, PRESS_ESCAPE, tr("menu")))
        app_close(app, &play_screen);
}

// Buttons come and go while another screen is open.
static void enter(App *app) {
    app_set_focus(app, 0);
}

// Between rounds, a match is kept as the start of the next one.
static void keep(App *app, bool is_ending) {
    if (is_ending && match_goes_on(&session_live(app)->round))
        session_again(app);
}

const Screen result_screen = {LAYOUT_RESULT, run, .input = input, .enter = enter, .keep = keep};
