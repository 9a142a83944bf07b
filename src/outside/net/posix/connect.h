#pragma once

#include "base/text.h"

#include <curl/curl.h>

// As transfer(), but it only connects, for curl_easy_send() and curl_easy_recv().
bool transfer_connect(CURL *curl, const char *server, const char *url, Error *error);
