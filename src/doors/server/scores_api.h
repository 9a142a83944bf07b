// The leaderboard's routes, under /api/scores and /api/tables.
#pragma once

#include "server/api.h"

// Whether a request would add or remove an entry.
bool scores_is_change(const HttpRequest *request);

// Returns false, and does nothing, for a path that is not one of these.
bool scores_respond(Leaderboard *board, const HttpRequest *request, HttpResponse *response);
