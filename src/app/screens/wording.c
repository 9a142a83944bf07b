#include "app/screens/wording.h"

#include "app/session.h"
#include "engine/memory.h"

const char *number_text(Ui *ui, int64_t number) {
    return ui_format(ui, "%lld", (long long)number);
}

const char *count_text(Ui *ui, int64_t count, const char *noun) {
    return ui_format(ui, "%lld %s%s", (long long)count, noun, count == 1 ? "" : "s");
}

const char *best_text(Ui *ui, int points) {
    return points < 0 ? "" : ui_format(ui, "best %d", points);
}

const char *duration_text(Ui *ui, int64_t ms) {
    long long seconds = ms / 1000;
    if (seconds < 3600)
        return ui_format(ui, "%lld:%02lld", seconds / 60, seconds % 60);
    return ui_format(ui, "%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

const char *day_text(Ui *ui, int64_t unix_time) {
    char text[DATE_TEXT_SIZE];
    format_date(text, date_at(unix_time));
    return ui_format(ui, "%s", text);
}

const char *table_text(Ui *ui, const Score *score) {
    char rules[TABLE_KEY_SIZE];
    table_describe(rules, sizeof rules, score->table);
    return ui_format(ui, "%s%s%s%s", score->level_name, score->level_name[0] ? ": " : "", rules,
                     score->by_program ? " (computer)" : "");
}

const char *ending_text(Status status, Cause cause, bool had_goal) {
    if (status == STATUS_WON)
        return had_goal ? "You reached the goal." : "You filled the board.";
    if (status == STATUS_DEAD)
        return cause == CAUSE_WALL ? "You hit the wall." : "You ran into your own tail.";
    return status == STATUS_OVER ? "A versus round." : "The game was left unfinished.";
}

const char *seat_title(Ui *ui, const Seat seats[], int snake) {
    const char *kind = seats[snake] == SEAT_HUMAN ? "Player" : seat_name(seats[snake]);
    return ui_format(ui, "%s %d", ui_capital(ui, kind), snake + 1);
}

const char *controls_name(const App *app, Ui *ui, int person) {
    const Key *keys = app->settings.keys;
    if (person != 1)
        return person == 0 ? "arrows" : person == 2 ? "IJKL" : "controller";
    return ui_format(ui, "%s%s%s%s", ui_key_name(ui, keys[BIND_UP]),
                     ui_key_name(ui, keys[BIND_LEFT]), ui_key_name(ui, keys[BIND_DOWN]),
                     ui_key_name(ui, keys[BIND_RIGHT]));
}

int stepped(int value, int step, int low, int high, int fine) {
    if (step == 0)
        return value;
    int from = step < 0 ? value - 1 : value;
    int stride = from < 40 * fine ? fine : from < 100 * fine ? 4 * fine : 20 * fine;
    return CLAMP((from / stride + (step > 0)) * stride, low, high);
}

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
        bool is_news = look->ending == ENDING_IN_SCORE && game->status == STATUS_DEAD;
        view->score_line =
            ui_format(ui, "%s: %d", is_news ? look->game_over : look->score_label, snake->score);
    }

    int goal = game_goal(game);
    if (goal > 0 && game->snake_count == 1)
        ui_stat(ui, STAT_GOAL, "Goal", ui_format(ui, "%d/%d", snake->eaten, goal));
    else if (goal > 0)
        ui_stat(ui, STAT_GOAL, "Goal", number_text(ui, goal));
    if (twists_have(game->rules.twists, TWIST_FASTER)) {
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
    if (!twists_have(game->rules.twists, TWIST_ZEN))
        ui_stat(ui, STAT_BEST, "Best", number_text(ui, MAX(match->best, game->snakes[0].score)));
    if (app->online.top > 0)
        ui_stat(ui, STAT_TOP, "Top", number_text(ui, app->online.top));
    if (match->ghost.game)
        ui_stat(ui, STAT_GHOST, "Ghost", number_text(ui, match->ghost.game->snakes[0].score));
}
