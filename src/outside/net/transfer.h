// One HTTP request, by libcurl or by Windows. It blocks, within time limits.
#pragma once

#include "base/text.h"

enum { CONNECT_SECONDS = 10, STALL_SECONDS = 20, TOTAL_SECONDS = 60 };

typedef struct {
    size_t limit; // on the body; the caller sets it
    Text body;    // to free(), whatever the result
    long status;
    bool is_cut;           // the body went beyond the limit
    bool from_leaderboard; // and not from a proxy, a sign-in page or another site
    char redirect[200];    // where it points, made safe to print, or empty
} Response;

typedef enum { TRANSFER_ANSWERED, TRANSFER_UNREACHABLE, TRANSFER_BAD_URL } TransferResult;

// Posts `json`, or gets if that is NULL. Redirects are not followed, so nothing goes anywhere
// that the player did not name. `server` is how an error names the other end.
TransferResult transfer(const char *server, const char *url, const char *json, Response *response,
                        Error *error);
