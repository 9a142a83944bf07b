// Opening a WebSocket over a connection that libcurl has made, with its TLS and its proxies.
#pragma once

#include "base/text.h"

#include <curl/curl.h>

// `url` is http or https. It blocks, within a time limit, and reads nothing past the server's
// headers. `may_retry` is set on a failure that need not last.
bool handshake(CURL *curl, const char *url, bool *may_retry, Error *error);
