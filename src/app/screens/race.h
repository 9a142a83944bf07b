// A game against a ghost.
#pragma once

#include "app/live/live_round.h"
#include "app/shell/ui.h"

// Who won a race that is over, and by how much.
const char *race_verdict(Ui *ui, const LiveRound *live);
