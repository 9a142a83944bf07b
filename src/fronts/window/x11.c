#include "window/x11.h"

#include "base/memory.h"

#include <SDL.h>

// Xlib is looked up, not linked, since other systems do not have it. It stays loaded.
static void *xlib_function(const char *name) {
    void *xlib = SDL_getenv("DISPLAY") ? SDL_LoadObject("libX11.so.6") : NULL;
    return xlib ? SDL_LoadFunction(xlib, name) : NULL;
}

float x11_zoom(void) {
    void *(*open_display)(const char *);
    const char *(*get_default)(void *, const char *, const char *);
    int (*close_display)(void *);
    *(void **)&open_display = xlib_function("XOpenDisplay");
    *(void **)&get_default = xlib_function("XGetDefault");
    *(void **)&close_display = xlib_function("XCloseDisplay");
    void *server = open_display && get_default && close_display ? open_display(NULL) : NULL;
    const char *dpi = server ? get_default(server, "Xft", "dpi") : NULL;
    float zoom = dpi ? strtof(dpi, NULL) / 96 : 1;
    if (server)
        close_display(server);
    return CLAMP(zoom, 1, 4);
}

static int ignore(void *server, void *error) {
    (void)server, (void)error;
    return 0;
}

void x11_ignore_errors(void) {
    void *(*set_handler)(int (*)(void *, void *));
    *(void **)&set_handler = xlib_function("XSetErrorHandler");
    if (set_handler)
        set_handler(ignore);
}
