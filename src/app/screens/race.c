#include "app/screens/race.h"

#include "app/screens/timing.h"
#include "app/screens/wording.h"

#include <stdlib.h>

static const char *won_by(Ui *ui, int64_t lead, const char *margin) {
    return ui_format(ui, lead > 0 ? tr("You beat the ghost by %s.") : tr("The ghost won by %s."),
                     margin);
}

// The order is that of a score table.
const char *race_verdict(Ui *ui, const LiveRound *live) {
    const Game *game = live->round.game;
    const Outcome *ghost = &live->ghost_replay.outcome;
    int points = game->snakes[0].score - ghost->snakes[0].score;
    int64_t lead_ms = ghost->time_ms - game->time_ms;
    bool finished = is_timed(&game->rules) && game->status == STATUS_WON;
    bool ghost_finished = is_timed(&game->rules) && ghost->status == STATUS_WON;

    if (finished != ghost_finished && (finished ? points <= 0 : points >= 0))
        return finished ? tr("You won: the ghost did not finish.")
                        : tr("The ghost won: you did not finish.");
    if (points != 0 && !(finished && ghost_finished))
        return won_by(ui, points,
                      ui_format(ui, tr_count("%d point", "%d points", abs(points)), abs(points)));
    if (lead_ms == 0 || (!finished && game->snakes[0].score == 0))
        return tr("You and the ghost tied.");
    const char *margin = seconds_text(ui, llabs(lead_ms));
    return won_by(ui, lead_ms,
                  // Translators: %s is the time by which a race was won.
                  finished ? margin : ui_format(ui, tr("%s, on equal points"), margin));
}
