// What each request means. Every call may be made from many threads at once.
#pragma once

#include "server/leaderboard.h"
#include "server/messages.h"

// The only request with a body.
bool api_is_submission(const HttpRequest *request);

HttpResponse api_respond(Leaderboard *board, const HttpRequest *request);

// {"error": "..."}
PRINTF_LIKE(2) HttpResponse api_refuse(unsigned status, const char *format, ...);

// A refusal that itself needs no memory.
HttpResponse api_out_of_memory(void);
