#include "server/site.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const char *type_of(const char *name) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".webmanifest", "application/manifest+json"},
        {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
    };
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending && i < COUNT_OF(types); i++)
        if (strcmp(ending, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

// "gzip;q=0" is a refusal.
static bool accepts(const char *encodings, const char *encoding) {
    const char *named = encodings ? strstr(encodings, encoding) : NULL;
    if (!named)
        return false;
    const char *after = named + strcspn(named, "=,");
    return *after != '=' || strtod(after + 1, NULL) > 0;
}

static const SiteBody *smallest_body(const SiteFile *file, const char *encodings) {
    const SiteBody *best = file->bodies;
    for (const SiteBody *body = best + 1; body < file->bodies + COUNT_OF(file->bodies); body++)
        if (body->size < best->size && accepts(encodings, body->encoding))
            best = body;
    return best;
}

bool site_respond(const HttpRequest *request, HttpResponse *response) {
    const char *name = request->path[1] ? request->path + 1 : "index.html";
    const SiteFile *file = site_files;
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    if (!file->name)
        return false;

    const SiteBody *body = smallest_body(file, request->accept_encoding);
    // A proxy may have dropped the "W/".
    bool unchanged = request->if_none_match && strstr(request->if_none_match, file->etag + 2);
    *response = (HttpResponse){
        .status = unchanged ? 304 : 200,
        .type = type_of(name),
        .body = body->bytes,
        .size = body->size,
        .etag = file->etag,
        .encoding = body->encoding,
    };
    return true;
}
