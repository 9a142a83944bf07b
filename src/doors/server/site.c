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
static bool accepts_gzip(const char *encodings) {
    const char *gzip = encodings ? strstr(encodings, "gzip") : NULL;
    if (!gzip)
        return false;
    const char *after = gzip + strcspn(gzip, "=,");
    return *after != '=' || strtod(after + 1, NULL) > 0;
}

bool site_respond(const HttpRequest *request, HttpResponse *response) {
    const char *name = request->path[1] ? request->path + 1 : "index.html";
    const SiteFile *file = site_files;
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    if (!file->name)
        return false;

    bool gzip = accepts_gzip(request->accept_encoding) && file->gzipped_size < file->plain_size;
    // A proxy may have dropped the "W/".
    bool unchanged = request->if_none_match && strstr(request->if_none_match, file->etag + 2);
    *response = (HttpResponse){
        .status = unchanged ? 304 : 200,
        .type = type_of(name),
        .body = gzip ? file->gzipped : file->plain,
        .size = gzip ? file->gzipped_size : file->plain_size,
        .etag = file->etag,
        .gzipped = gzip,
    };
    return true;
}
