#include "window/display.h"

#include "base/memory.h"
#include "os/files.h"
#include "window/raster.h"
#include "window/x11.h"

enum { ICON_SIDE = 128, MIN_WIDTH = 320, MIN_HEIGHT = 300 };

// In points. A window is centred without its title bar, which then pushes it down.
enum { FRAME_HEIGHT = 72 };

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

// A GPU shows frames in step with the screen. Without one, X11 would imitate it, which
// takes far longer to start and to run than handing over the pixels that changed.
static bool has_gpu(void) {
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER))
        return true;
    return !driver_is("x11") || !file_is_missing("/dev/dri") || !file_is_missing("/dev/nvidiactl");
}

static bool start_video(Error *error) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Snake");
    // For Windows: sizes in points, as elsewhere, and an input method's own list of candidates.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    x11_ignore_errors();
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return fail(error, "%s", SDL_GetError());
    // With no display SDL falls back on a driver that shows nothing.
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if ((driver_is("offscreen") || driver_is("dummy")) && !(asked && *asked))
        return fail(error, "no display answers; check DISPLAY or WAYLAND_DISPLAY");
    if (!has_gpu())
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

static void set_icon(Display *display) {
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIDE, ICON_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!icon)
        return;
    const Frame *frame = scene_draw_icon(display->scene, ICON_SIDE);
    // Clear, but of the ground's colour, so that the edge has no dark fringe.
    SDL_FillRect(icon, NULL, frame->shapes[0].colour & 0xFFFFFF);
    for (int i = 0; i < frame->shape_count; i++)
        raster_shape(icon, &frame->shapes[i], icon->clip_rect);
    SDL_SetWindowIcon(display->window, icon);
    SDL_FreeSurface(icon);
}

bool display_open(Display *display, Point size, Error *error) {
    *display = (Display){0};
    if (!start_video(error))
        return false;
    display->fonts = fonts_open(error);
    if (!display->fonts)
        return false;
    display->scene = scene_create(fonts_measure, display->fonts);
    display->zoom = driver_is("x11") ? x11_zoom() : 1;
    size = (Point){(int)(size.x * display->zoom), (int)(size.y * display->zoom)};
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0)
        size =
            (Point){MIN(size.x, room.w), MIN(size.y, room.h - (int)(FRAME_HEIGHT * display->zoom))};
    display->window =
        SDL_CreateWindow("Snake", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!display->window)
        return fail(error, "%s", SDL_GetError());
    SDL_SetWindowMinimumSize(display->window, MIN_WIDTH, MIN_HEIGHT);
    set_icon(display);
    if (has_gpu())
        display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!display->renderer && !SDL_GetWindowSurface(display->window))
        return fail(error, "%s", SDL_GetError());
    SDL_ShowWindow(display->window);
    return true;
}

void display_close(Display *display) {
    display_invalidate(display);
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
    scene_destroy(display->scene);
    fonts_close(display->fonts);
    SDL_Quit();
}

void display_invalidate(Display *display) {
    picture_release(&display->picture);
    if (display->texture)
        SDL_DestroyTexture(display->texture);
    display->texture = NULL;
}

Point display_size(const Display *display) {
    Point size;
    const SDL_Surface *screen = display->renderer ? NULL : SDL_GetWindowSurface(display->window);
    if (screen)
        size = (Point){screen->w, screen->h};
    else if (!display->renderer ||
             SDL_GetRendererOutputSize(display->renderer, &size.x, &size.y) != 0)
        SDL_GetWindowSize(display->window, &size.x, &size.y);
    return (Point){MAX(1, size.x), MAX(1, size.y)};
}

float display_density(const Display *display) {
    int width;
    SDL_GetWindowSize(display->window, &width, NULL);
    return (float)display_size(display).x / MAX(1, width);
}

static bool present_with_gpu(Display *display) {
    const Picture *picture = &display->picture;
    const SDL_Surface *pixels = picture->pixels;
    if (!display->texture)
        display->texture = SDL_CreateTexture(display->renderer, pixels->format->format,
                                             SDL_TEXTUREACCESS_STREAMING, pixels->w, pixels->h);
    if (!display->texture)
        return false;
    for (int i = 0; i < picture->change_count; i++) {
        const SDL_Rect *change = &picture->changes[i];
        const char *start =
            (const char *)pixels->pixels + change->y * pixels->pitch + change->x * 4;
        if (SDL_UpdateTexture(display->texture, change, start, pixels->pitch) != 0)
            return false;
    }
    if (SDL_RenderClear(display->renderer) != 0 ||
        SDL_RenderCopy(display->renderer, display->texture, NULL, NULL) != 0)
        return false;
    SDL_RenderPresent(display->renderer);
    return true;
}

static bool present_without_gpu(Display *display) {
    const Picture *picture = &display->picture;
    SDL_Surface *screen = SDL_GetWindowSurface(display->window);
    for (int i = 0; screen && i < picture->change_count; i++) {
        SDL_Rect to = picture->changes[i];
        if (SDL_BlitSurface(picture->pixels, &picture->changes[i], screen, &to) != 0)
            return false;
    }
    return screen && SDL_UpdateWindowSurfaceRects(display->window, picture->changes,
                                                  picture->change_count) == 0;
}

const Frame *display_show(Display *display, const View *view, Time now) {
    Point size = display_size(display);
    const SDL_Surface *old = display->picture.pixels;
    if (old && (old->w != size.x || old->h != size.y))
        display_invalidate(display);
    Surface surface = {size.x, size.y, display->zoom * display_density(display), false};
    const Frame *frame = scene_draw(display->scene, view, surface, now);
    bool shown = picture_paint(&display->picture, frame, size, display->fonts);
    if (shown && display->picture.change_count > 0)
        shown = display->renderer ? present_with_gpu(display) : present_without_gpu(display);
    if (!shown)
        display_invalidate(display);
    return frame;
}

Time display_period(const Display *display) {
    SDL_DisplayMode mode;
    int screen = SDL_GetWindowDisplayIndex(display->window);
    bool known =
        screen >= 0 && SDL_GetCurrentDisplayMode(screen, &mode) == 0 && mode.refresh_rate > 0;
    Time period = MILLISECONDS(1000) / (known ? mode.refresh_rate : 60);
    // A GPU does the waiting itself, so a frame must be ready a little early.
    return display->renderer ? period * 7 / 8 : period;
}

void display_toggle_fullscreen(Display *display) {
    bool full = SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(display->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}
