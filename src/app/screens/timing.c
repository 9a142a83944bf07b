#include "app/screens/timing.h"

#include "app/screens/wording.h"
#include "app/services/best_run.h"
#include "app/services/session.h"

#include <stdlib.h>

// For front ends that otherwise draw only on a tick.
#define CLOCK_STEP MILLISECONDS(40)

enum { SHORT_GOAL = 50, SHORT_SPLIT = 5, LONG_SPLIT = 25 }; // foods

typedef struct {
    int64_t uid; // of the game in hand
    int eaten;
    bool has_split;
    int64_t lead_ms;     // at the latest split
    int64_t best_ms;     // of the best game before this one, if that was won
    uint64_t ghost_hash; // of the ghost that was last put in here
} Timing;

static Timing *timing_of(App *app) {
    static const Module module = {sizeof(Timing), NULL};
    return app_state(app, &module);
}

bool is_timed(const Rules *rules) {
    return (rules->goal && rules->snakes == 1) || rules_are_the_levels(rules);
}

// A ghost needs the same food, so a game that is free to takes its seed. One that the player
// chose to race stays.
static void bring_ghost(App *app, const Replay *best) {
    Timing *timing = timing_of(app);
    LiveRound *live = session_live(app);
    uint64_t present = live->ghost_replay.outcome.hash;
    if (live->ghost.game && (present != timing->ghost_hash || present == best->outcome.hash))
        return;
    if (best->seed == live->round.replay.seed)
        live_set_ghost(live, best);
    else if (!session_ticket(app)->keeps_seed)
        session_start(app, &(Launch){.rules = &best->rules, .seed = &best->seed, .ghost = best});
    else
        return;
    timing->ghost_hash = best->outcome.hash;
}

static void take_splits(Timing *timing, const Game *game, const BestRun *best) {
    int every = game_goal(game) <= SHORT_GOAL ? SHORT_SPLIT : LONG_SPLIT;
    int eaten = game->snakes[0].eaten, split = eaten / every * every;
    if (split > timing->eaten) {
        timing->has_split = best && split <= best->foods;
        timing->lead_ms = timing->has_split ? best->food_ms[split - 1] - game->time_ms : 0;
    }
    timing->eaten = eaten;
}

static void follow_best(App *app) {
    Timing *timing = timing_of(app);
    const LiveRound *live = session_live(app);
    const BestRun *best = best_run(app, session_table(app));
    if (live->phase == PHASE_OVER)
        return;
    bool was_won = best && best->replay.outcome.status == STATUS_WON;
    if (was_won && live->round.game->tick == 0 && app_settings(app)->trials.ghost)
        bring_ghost(app, &best->replay);
    const Game *game = live->round.game;
    if (timing->uid != session_ticket(app)->uid)
        *timing = (Timing){session_ticket(app)->uid, game->snakes[0].eaten,
                           .ghost_hash = timing->ghost_hash};
    timing->best_ms = was_won ? best->replay.outcome.time_ms : 0;
    take_splits(timing, game, best);
}

static bool races_best(App *app) {
    const Replay *replay = &session_live(app)->round.replay;
    return is_timed(&replay->rules) && replay->rules.snakes == 1 && !replay->by_program &&
           !session_is_trial(app);
}

Time timing_advance(App *app) {
    const LiveRound *live = session_live(app);
    if (races_best(app))
        follow_best(app);
    return is_timed(&live->round.game->rules) && live->phase == PHASE_RUNNING
               ? app_now(app) + CLOCK_STEP
               : TIME_NEVER;
}

void timing_show_clock(Ui *ui, const Game *game) {
    // The snake is drawn on its way to where the latest tick put it, and the clock keeps to that.
    int64_t to_go = (int64_t)((1 - ui->view.board.progress) * (float)game->tick_ms);
    ui_stat(ui, STAT_CLOCK, tr("Time"), stopwatch_text(ui, MAX(game->time_ms - to_go, 0)));
}

static bool is_of_game_in_hand(App *app) {
    return races_best(app) && timing_of(app)->uid == session_ticket(app)->uid;
}

bool timing_show_split(App *app, Ui *ui) {
    const Timing *timing = timing_of(app);
    if (!is_of_game_in_hand(app) || !timing->has_split || session_live(app)->phase == PHASE_OVER)
        return false;
    int64_t lead = timing->lead_ms;
    ui_stat(ui,
            lead > 0   ? STAT_AHEAD
            : lead < 0 ? STAT_BEHIND
                       : STAT_OTHER,
            lead > 0   ? tr("Ahead")
            : lead < 0 ? tr("Behind")
                       : tr("Even"),
            seconds_text(ui, llabs(lead)));
    return true;
}

bool timing_races_other(App *app) {
    const LiveRound *live = session_live(app);
    return live->ghost.game &&
           !(races_best(app) && live->ghost_replay.outcome.hash == timing_of(app)->ghost_hash);
}

const char *timing_verdict(App *app, Ui *ui) {
    const Game *game = session_live(app)->round.game;
    int64_t best_ms = timing_of(app)->best_ms, lead = best_ms - game->time_ms;
    if (!is_of_game_in_hand(app) || !best_ms || game->status != STATUS_WON)
        return "";
    if (lead == 0)
        return tr("That equals your best.");
    return ui_format(ui, lead > 0 ? tr("%s ahead of your old best.") : tr("%s behind your best."),
                     seconds_text(ui, llabs(lead)));
}
