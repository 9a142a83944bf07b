// The player's scores, for a command that has no app.
#pragma once

#include "formats/score.h"

// Every score, from the latest, to free(). It neither creates a database nor moves a
// damaged one, and waits only a few seconds for a locked one.
bool host_load_scores(Score **scores, int *count, Error *error);

// The replay of the game with this id, or with 0 of the latest, to free(). NULL if there is none.
char *host_load_replay(int64_t id, Error *error);
