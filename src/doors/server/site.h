// The browser game's files, which are built into the server.
#pragma once

#include "server/messages.h"

typedef struct {
    const char *encoding; // NULL for none
    const unsigned char *bytes;
    size_t size;
} SiteBody;

typedef struct {
    const char *name, *etag;
    SiteBody bodies[3]; // the plain one first
} SiteFile;

// Made by embed.cmake. Ends with a NULL name.
extern const SiteFile site_files[];

// Returns false, and leaves the response, if there is no such file.
bool site_respond(const HttpRequest *request, HttpResponse *response);
