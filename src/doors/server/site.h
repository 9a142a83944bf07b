// The browser game's files, which are built into the server.
#pragma once

#include "server/messages.h"

typedef struct {
    const char *name, *etag;
    const unsigned char *plain, *gzipped;
    size_t plain_size, gzipped_size;
} SiteFile;

// Made by embed.cmake. Ends with a NULL name.
extern const SiteFile site_files[];

// Returns false, and leaves the response, if there is no such file.
bool site_respond(const HttpRequest *request, HttpResponse *response);
