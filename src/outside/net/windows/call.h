// One request by WinHTTP, which brings the user's proxy and the system's certificates.
#pragma once

#include "base/text.h"

#include <windows.h>
#include <winhttp.h>

typedef struct {
    HINTERNET session, connection, request;
} Call;

// Each of these two leaves the cause of a failure in GetLastError().
bool call_open(Call *call, const char *url, bool posts);

// Sends the request, with `json` unless that is NULL, and waits for the answer's headers.
bool call_send(Call *call, const char *json);

long call_status(const Call *call);

// Says what GetLastError() has. Returns false.
bool call_explain_failure(const char *server, Error *error);

// Also after call_open() has failed.
void call_close(Call *call);
