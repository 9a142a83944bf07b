// What each request means. Every call may be made from many threads at once.
#pragma once

#include "server/exchange.h"
#include "server/leaderboard.h"

// The only request with a body.
bool api_is_submission(const Question *question);

Answer api_answer(Leaderboard *board, const Question *question);

// {"error": "..."}
PRINTF_LIKE(2) Answer api_refuse(unsigned status, const char *format, ...);
