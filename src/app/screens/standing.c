#include "app/screens/standing.h"

#include "app/screens/wording.h"
#include "base/memory.h"

static void show_versus(Ui *ui, const Game *game, const Replay *replay) {
    for (int i = 0; i < game->snake_count; i++) {
        ui->view.board.names[i] = seat_title(ui, replay->seats, i);
        ui->view.board.wins[i] = replay->wins[i] + (game->winner == i);
    }
}

void show_game(const App *app, Ui *ui, const Game *game, const Replay *replay) {
    View *view = &ui->view;
    const Look *look = view->look = app_look(app, game->rules.mode);
    const Snake *snake = &game->snakes[0];
    if (game->snake_count > 1) {
        show_versus(ui, game, replay);
    } else {
        const Style *style = look->style;
        view->score_is_news = style->final_line && game->status == STATUS_DEAD;
        view->score_line = ui_format(
            ui, tr(view->score_is_news ? style->final_line : style->score_line), snake->score);
    }

    int goal = game_goal(game);
    if (goal > 0 && game->snake_count == 1)
        ui_stat(ui, STAT_GOAL, "Goal", ui_format(ui, "%d/%d", snake->eaten, goal));
    else if (goal > 0)
        ui_stat(ui, STAT_GOAL, "Goal", number_text(ui, goal));
    if (twists_any(game->rules.twists, TRAIT_CHANGES_SPEED)) {
        int tenths = (10000 + game->tick_ms / 2) / game->tick_ms;
        ui_stat(ui, STAT_SPEED, "Speed", ui_format(ui, "%d.%d/s", tenths / 10, tenths % 10));
    }
}

void show_match(const App *app, Ui *ui) {
    const Match *match = &app->match;
    const Game *game = match->game;
    match_show(match, app->now, &ui->view.board);
    show_game(app, ui, game, &match->replay);
    if (game->snake_count > 1 || app->session.is_trial)
        return;
    if (!twists_any(game->rules.twists, TRAIT_NEVER_KILLS))
        ui_stat(ui, STAT_BEST, "Best", number_text(ui, MAX(match->best, game->snakes[0].score)));
    if (app->online.top > 0)
        ui_stat(ui, STAT_TOP, "Top", number_text(ui, app->online.top));
    if (match->ghost.game)
        ui_stat(ui, STAT_GHOST, "Ghost", number_text(ui, match->ghost.game->snakes[0].score));
}
