#include "app/screens/standing.h"

#include "app/screens/seating.h"
#include "app/screens/stage_play.h"
#include "app/screens/timing.h"
#include "app/screens/wording.h"
#include "app/services/leaderboard.h"
#include "app/services/session.h"
#include "base/memory.h"

static void show_versus(App *app, Ui *ui, const Game *game, const Replay *replay, bool is_own) {
    BoardView *board = &ui->view.board;
    for (int i = 0; i < game->snake_count; i++) {
        board->names[i] = seat_title(app, ui, replay->seats[i], i, is_own);
        board->seats[i] = replay->seats[i];
        board->wins[i] = replay->wins[i] + (game->winner == i);
    }
    int goal = game_goal(game);
    ui->view.aim =
        goal ? ui_format(ui, tr_count("First to %d food", "First to %d foods", goal), goal)
             : tr("Last snake alive");
}

static void show_goal(Ui *ui, const Game *game) {
    const Snake *snake = &game->snakes[0];
    bool fills = game_goal(game) == GOAL_WHOLE_BOARD || game_goal(game) == 0;
    int room = snake->length + game->board.free_count + game->item_count;
    ui_stat(ui, STAT_GOAL, tr("Goal"),
            ui_format(ui, "%d/%d", fills ? snake->length : snake->eaten,
                      fills ? room : game_goal(game)));
}

void medal_stat(Ui *ui, Medal medal, int ms) {
    ui_stat(ui, STAT_OTHER, medal_label(medal),
            (ms % 1000 ? stopwatch_text : duration_text)(ui, ms));
    ui->view.stats[ui->view.stat_count - 1].medal = medal;
}

void show_world(Ui *ui, WorldId world) {
    ui->look = look_in_world(ui->view.look, world);
    ui->view.look = &ui->look;
}

void show_game(App *app, Ui *ui, const Game *game, const Replay *replay, bool is_own) {
    View *view = &ui->view;
    const Look *look = view->look = app_look(app, game->rules.mode);
    const CampaignStage *stage = game->rules.has_level ? stage_of_level(&game->rules.level) : NULL;
    if (stage) {
        show_world(ui, stage->world);
        // A pause and a result are quiet, and so is a replay that stands still.
        bool is_heard =
            view->layout == LAYOUT_BOARD && (view->board.moving || view->board.timeline < 0);
        view->music = (Music){stage->world, is_heard ? app_settings(app)->music : 0};
    }
    const Snake *snake = &game->snakes[0];
    if (game->snake_count > 1) {
        show_versus(app, ui, game, replay, is_own);
    } else {
        const Style *style = look->style;
        view->score_is_news = style->final_line && game->status == STATUS_DEAD;
        view->score_line = ui_format(
            ui, tr(view->score_is_news ? style->final_line : style->score_line), snake->score);
    }

    if (game->survive_ms)
        ui_stat(ui, STAT_GOAL, tr("To go"), duration_text(ui, game_survive_ms_left(game) + 999));
    else if (game->snake_count == 1 && (game_goal(game) > 0 || is_timed(&game->rules)))
        show_goal(ui, game);
    if (is_timed(&game->rules))
        timing_show_clock(ui, game);
    if (twists_any(game->rules.twists, TRAIT_CHANGES_SPEED)) {
        int tenths = (10000 + game->tick_ms / 2) / game->tick_ms;
        ui_stat(ui, STAT_SPEED, tr("Speed"),
                // Translators: steps a second, with a decimal point.
                ui_format(ui, tr("%d.%d/s"), tenths / 10, tenths % 10));
    }
}

// Against the clock, only a game that was won sets a mark.
static void show_best(App *app, Ui *ui, const Game *game) {
    const Score *best = records_best(app, session_table(app));
    if (!is_timed(&game->rules))
        ui_stat(ui, STAT_BEST, tr("Best"),
                number_text(ui, MAX(best ? best->points : 0, game->snakes[0].score)));
    else if (!timing_show_split(app, ui) && best && best->status == STATUS_WON)
        ui_stat(ui, STAT_BEST, tr("Best"), stopwatch_text(ui, best->duration_ms));
}

void show_live_round(App *app, Ui *ui) {
    const LiveRound *live = session_live(app);
    const Game *game = live->round.game;
    live_show(live, app_now(app), &ui->view.board);
    show_game(app, ui, game, &live->round.replay, true);
    stage_show_target(app, ui);
    if (game->snake_count > 1 || session_is_trial(app))
        return;
    if (live->round.replay.by_program) {
        if (live->had_person)
            ui_stat(ui, STAT_OTHER, tr("Game"), tr("assisted"));
    } else if (!twists_any(game->rules.twists, TRAIT_NEVER_KILLS)) {
        show_best(app, ui, game);
    }
    const Leader *top = live->round.replay.by_program ? NULL : leaderboard_top(app);
    if (top && top->time_ms > 0)
        // Translators: the leaderboard's best result.
        ui_stat(ui, STAT_TOP, tr("Top"), stopwatch_text(ui, top->time_ms));
    else if (top && top->points > 0 && !is_timed(&game->rules))
        ui_stat(ui, STAT_TOP, tr("Top"), number_text(ui, top->points));
    if (live->ghost.game && !is_timed(&game->rules))
        ui_stat(ui, STAT_GHOST, tr("Ghost"), number_text(ui, live->ghost.game->snakes[0].score));
}
