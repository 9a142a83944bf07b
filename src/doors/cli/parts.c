#include "cli/parts.h"

#include "os/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *program, *what, *needs;
} parts[] = {
    [PART_WINDOW] =
        {"snake-window", "window",
         "SDL2, SDL2_ttf and fontconfig (libsdl2-dev libsdl2-ttf-dev libfontconfig-dev)"},
    [PART_SERVER] = {"snake-serve", "server",
                     "libmicrohttpd, libqrencode, utf8proc, Nettle and the WebAssembly tools "
                     "(libmicrohttpd-dev libqrencode-dev libutf8proc-dev nettle-dev clang lld "
                     "wasi-libc libclang-rt-dev-wasm32)"},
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
    execv(path, arguments - 1);
    fail(error, "cannot run %.300s: %s", path, strerror(errno));
    arguments[-1] = borrowed;
    free(path);
}
