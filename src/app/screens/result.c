// The end of a game, or of a versus round.
#include "app/records.h"
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"
#include "app/session.h"
#include "engine/hash.h"
#include "formats/campaign.h"

// A player who was steering for dear life is still pressing keys.
#define DEAF_TIME MILLISECONDS(500)

static bool input(App *app, const Input *input) {
    return input->kind < INPUT_INTERRUPT && app->now - app->match.phase_began < DEAF_TIME;
}

static void show_solo(const App *app, Ui *ui) {
    const Game *game = app->match.game;
    const Snake *snake = &game->snakes[0];
    Seat seat = app->match.seats[0];
    bool reached_goal = game_goal(game) > 0 && snake->eaten >= game_goal(game);
    const char *title = game->status == STATUS_DEAD ? tr(ui->view.look->style->game_over)
                        : reached_goal              ? "Level complete"
                        : seat == SEAT_HUMAN        ? "You win"
                                                    : "Board complete";
    if (game->rules.daily)
        ui_stat(ui, STAT_OTHER, "Streak", number_text(ui, records_streak(app)));
    ui->view.new_best = app->session.new_best;
    ui_title(ui, title,
             ui_format(ui, "%s %s: %d.",
                       ending_text(ui, seat, game->status, snake->cause, reached_goal),
                       app->session.new_best ? "New best" : "Score", snake->score));
}

static const char *round_ending(const App *app, Ui *ui) {
    static const char *const deeds[CAUSE_COUNT] = {"", "hit the wall", "bit itself",
                                                   "ran into a snake", "met a snake head-on"};
    const Game *game = app->match.game;
    const char *text = "";
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].events & EVENT_DIED)
            text = ui_format(ui, "%s%s%s %s.", text, *text ? " " : "",
                             seat_title(ui, app->match.seats, i), deeds[game->snakes[i].cause]);
    return *text ? text : "The round was decided on points.";
}

static void show_versus(const App *app, Ui *ui) {
    int winner = app->match.game->winner;
    const char *title = "A draw";
    if (winner != NO_WINNER)
        title = ui_format(ui, "%s wins the %s", seat_title(ui, app->match.seats, winner),
                          session_match_is_won(app) ? "match" : "round");
    ui_title(ui, title, round_ending(app, ui));
}

static void run_next_level(App *app, Ui *ui) {
    const Game *game = app->match.game;
    if (game->status != STATUS_WON || !game->rules.has_level || app->session.is_trial)
        return;
    const CampaignEntry *entries = campaign_entries(app);
    uint64_t hash = level_hash(&game->rules.level);
    for (int i = 1; i < campaign_count(); i++)
        if (entries[i - 1].hash == hash && ui_button(ui, "Next level", entries[i].name, ""))
            campaign_play(app, i);
}

static void run_record(App *app, Ui *ui) {
    const Record *record = records_find(app, app->session.record);
    if (!record)
        return;
    ui->view.status = record->saving ? "Saving" : record->score.id ? "Saved" : "Not saved";
    if (!record->score.ranked)
        return;
    if (!app->settings.name[0] && !app->server[0] &&
        ui_button(ui, "Enter your name", "", "Just once: it goes on all your scores."))
        name_ask(app, 0);
    send_button(app, ui, app->session.record);
    const Record *best = records_best(app, app->session.table);
    if (best && best->score.id && best->score.points > 0 && app->match.had_person &&
        ui_button(ui, "Race your best", "", "Against its ghost, with the same food."))
        records_ask_replay(app, REQUEST_LOAD_REPLAY, best->score.id, TO_RACE, app->page_serial);
}

static void run(App *app, Ui *ui) {
    bool is_solo = app->match.game->snake_count == 1;
    show_match(app, ui);
    (is_solo ? show_solo : show_versus)(app, ui);

    ui->view.ending = ending_of(ui->view.look, app->match.game, ui->view.new_best);

    run_next_level(app, ui);
    bool goes_on = session_has_next_round(app);
    if (ui_button(ui, goes_on ? "Next round" : "Play again", "", "") ||
        ui_key(ui, app->settings.keys[BIND_RESTART], goes_on ? "next round" : "play again"))
        session_again(app);
    if (ui_button(ui, "Watch the replay", "", ""))
        viewer_open(app, &app->match.replay);
    run_record(app, ui);
    if (ui_button(ui, app->session.is_trial ? "Back to the editor" : "Menu", "", "") ||
        ui_key(ui, PRESS_ESCAPE, "menu"))
        app_close(app, &play_screen);
}

// Buttons come and go while another screen is open.
static void enter(App *app) {
    app_page(app)->focus = 0;
}

const Screen result_screen = {LAYOUT_RESULT, run, .input = input, .enter = enter};
