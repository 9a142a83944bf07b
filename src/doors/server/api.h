// What each request means. Every call may be made from many threads at once.
#pragma once

#include "server/leaderboard.h"
#include "server/messages.h"

// Whether it counts toward a client's rate.
bool api_is_rated(const HttpRequest *request);

// With no board, the leaderboard's routes are not found.
HttpResponse api_respond(Leaderboard *board, const HttpRequest *request);

// Each takes its last argument.
struct json_t;
HttpResponse respond_with_text(unsigned status, const char *type, char *text);
HttpResponse respond_with_json(unsigned status, struct json_t *value);

// Whether it is a GET or a HEAD.
bool request_reads(const HttpRequest *request);
HttpResponse api_refuse_method(const char *allow);

// {"error": "..."}
PRINTF_LIKE(2) HttpResponse api_refuse(unsigned status, const char *format, ...);

// A refusal that itself needs no memory.
HttpResponse api_out_of_memory(void);
