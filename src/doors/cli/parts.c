#include "cli/parts.h"

#include "os/process.h"

#include <stdlib.h>

static const struct {
    const char *program, *what, *needs;
} parts[] = {
    [PART_WINDOW] =
        {"snake-window", "window",
         "SDL2, SDL2_ttf, fontconfig, FriBidi, HarfBuzz and giflib (libsdl2-dev libsdl2-ttf-dev "
         "libfontconfig-dev libfribidi-dev libharfbuzz-dev libgif-dev)"},
    [PART_SERVER] = {"snake-serve", "server",
                     "libmicrohttpd-dev (and the rest that `make serve` lists on Linux)"},
    [PART_NET] = {"snake-net", "network client",
                  "libcurl, wslay and Nettle (libcurl4-openssl-dev libwslay-dev nettle-dev)"},
};

void become_part(Part part, char **arguments, Error *error) {
    char *path = process_find_helper(parts[part].program);
    if (!path) {
        fail(error, "this build has no %s; install %s and build it again", parts[part].what,
             parts[part].needs);
        return;
    }
    char *borrowed = arguments[-1];
    arguments[-1] = path;
    process_become((const char *const *)arguments - 1, error);
    arguments[-1] = borrowed;
    free(path);
}
