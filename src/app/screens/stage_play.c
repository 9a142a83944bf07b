#include "app/screens/stage_play.h"

#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"
#include "app/services/career.h"

static Career *career_before(App *app) {
    static const Module module = {sizeof(Career), NULL};
    return app_state(app, &module);
}

static const CampaignStage *stage_in_hand(App *app) {
    const Rules *rules = &session_live(app)->round.game->rules;
    return rules->has_level && !session_is_trial(app) ? stage_of_level(&rules->level) : NULL;
}

static MedalTimes times_in_hand(App *app) {
    const CampaignStage *stage = stage_in_hand(app);
    return stage ? stage->medals : session_live(app)->round.game->rules.level.medals;
}

static bool is_won(const Game *game) {
    return game->status == STATUS_WON || game->winner == 0;
}

// NULL for a trial of the editor's level.
static const Score *score_in_hand(App *app) {
    const Filing *filing = records_filing(app, session_ticket(app)->uid);
    return filing && filing->state != FILING_TAKEN ? &filing->score : NULL;
}

static Career career_after(App *app) {
    Career career = *career_before(app);
    if (score_in_hand(app))
        career_add(&career, score_in_hand(app));
    return career;
}

void stage_note_career(App *app) {
    if (session_live(app)->phase != PHASE_OVER && stage_in_hand(app))
        *career_before(app) = career_of(app);
}

static void show_target(App *app, Ui *ui) {
    const LiveRound *live = session_live(app);
    const Game *game = live->round.game;
    bool had_help = game->snake_count == 1 ? live->round.replay.by_program : !live->had_person;
    if (had_help || live->round.replay.seed != level_seed(&game->rules.level))
        return;
    MedalTimes times = times_in_hand(app);
    if (times.gold_ms && (game->time_ms <= times.gold_ms || !times.silver_ms))
        medal_stat(ui, MEDAL_GOLD, times.gold_ms);
    else if (times.silver_ms)
        medal_stat(ui, MEDAL_SILVER, times.silver_ms);
}

void stage_show_target(App *app, Ui *ui) {
    const Game *game = session_live(app)->round.game;
    View *view = &ui->view;
    if (!rules_are_the_levels(&game->rules))
        return;
    int stat = view->stat_count;
    show_target(app, ui);
    // The players of a race fill the bar, and leave only the line of its aim.
    if (view->aim && view->stat_count > stat)
        // Translators: the task, the time so far, then a medal and its time.
        view->aim = ui_format(ui, tr("%s. %s (%s %s)"), view->aim, duration_text(ui, game->time_ms),
                              view->stats[stat].label, view->stats[stat].value);
}

static const char *next_medal_text(Ui *ui, MedalTimes times, Medal medal, int64_t task_ms) {
    if (!task_ms)
        return tr("For silver and gold, play it from the map.");
    if (medal == MEDAL_BRONZE && times.silver_ms)
        return ui_format(ui, tr("%s short of silver."),
                         seconds_text(ui, task_ms - times.silver_ms));
    if (medal != MEDAL_GOLD && times.gold_ms)
        return ui_format(ui, tr("%s short of gold."), seconds_text(ui, task_ms - times.gold_ms));
    return "";
}

static const char *add_sentence(Ui *ui, const char *text, const char *more) {
    return *more ? then_text(ui, text, more) : text;
}

// What the game changed on the map.
static const char *news_text(App *app, Ui *ui, const CampaignStage *stage, int64_t task_ms) {
    const Career *before = career_before(app), after = career_after(app);
    int64_t best_ms = before->best_ms[stage - stages];
    const char *text = "";
    ui->view.new_best = task_ms && best_ms && task_ms < best_ms;
    if (ui->view.new_best)
        text = ui_format(ui, tr("A new best, by %s."), seconds_text(ui, best_ms - task_ms));
    else if (best_ms)
        text = ui_format(ui, tr("Your best is %s."), stopwatch_text(ui, best_ms));
    for (WorldId world = 0; world < WORLD_COUNT; world++)
        if (career_lacks(before, world) && !career_lacks(&after, world))
            text = then_text(ui, text,
                             ui_format(ui, tr("A new world is open: %s!"), world_title(world)));
    return text;
}

static void show_medal(App *app, Ui *ui, const Score *score, Medal medal) {
    static const char *const titles[] = {[MEDAL_BRONZE] = N_("Bronze medal"),
                                         [MEDAL_SILVER] = N_("Silver medal"),
                                         [MEDAL_GOLD] = N_("Gold medal")};
    const CampaignStage *stage = stage_in_hand(app);
    ui->view.medal = medal;
    ui->view.final_time = stopwatch_text(ui, score->duration_ms);
    const char *text = ui_format(ui, tr("Time: %s."), ui->view.final_time);
    text = add_sentence(ui, text, next_medal_text(ui, times_in_hand(app), medal, score->task_ms));
    if (stage)
        text = add_sentence(ui, text, news_text(app, ui, stage, score->task_ms));
    ui_title(ui, tr(titles[medal]), text);
    // A medal hangs on a card, whatever way the look has of ending a game.
    ui->view.ending = (Ending){.celebrates = true};
}

void stage_show_result(App *app, Ui *ui) {
    const Game *game = session_live(app)->round.game;
    const CampaignStage *stage = stage_in_hand(app);
    const Score *score = score_in_hand(app);
    MedalTimes times = times_in_hand(app);
    if (rules_have_rivals(&game->rules)) {
        ui->view.ending.ends_match = false;
        ui->view.ending.celebrates = is_won(game);
        if (game->winner != NO_WINNER)
            ui->view.title = ui_format(ui, tr("%s wins"), ui->view.board.names[game->winner]);
    }
    if (!score || !game->rules.has_level || !(times.gold_ms || times.silver_ms))
        return;
    bool is_own = score->steered == STEERED_BY_PLAYER;
    Medal medal =
        stage ? stage_medal(stage, score) : medal_for_time(times, is_own ? score->task_ms : 0);
    if (medal)
        show_medal(app, ui, score, medal);
    else if (is_won(game) && score->steered == STEERED_WITH_HELP)
        ui->view.subtitle =
            then_text(ui, ui->view.subtitle, tr("A medal has to be won without help."));
    else if (!is_won(game))
        ui->view.new_best = ui->view.ending.celebrates = false;
}

void stage_run_next(App *app, Ui *ui) {
    const CampaignStage *stage = stage_in_hand(app);
    if (!stage || !is_won(session_live(app)->round.game))
        return;
    Career career = career_after(app);
    int next = (int)(stage - stages) + 1;
    if (next == STAGE_COUNT && ui->view.medal) {
        if (ui_button(ui, tr("The ending"), "", ""))
            app_open(app, &finale_screen);
        return;
    }
    if (next == STAGE_COUNT || !career_opens(&career, next))
        next = career_next(&career);
    if (next >= 0 && next != stage - stages &&
        ui_button(ui, tr("Next stage"), tr(stages[next].title), ""))
        campaign_play(app, &stages[next]);
}
