// The loop: events in, picture and sound out, and sleep until there is more to do.
#include "window/window.h"

#include "base/memory.h"
#include "os/signals.h"
#include "scene/taps.h"
#include "window/display.h"
#include "window/gestures.h"
#include "window/keyboard.h"
#include "window/pads.h"
#include "window/speaker.h"

enum { ROWS_PER_NOTCH = 2 };

typedef struct {
    Host *host;
    App *app;
    Display display;
    Pads pads;
    Tap last_tap;
    Speaker *speaker;
    SDL_Cursor *hand;
    Uint32 wake_event, stop_event; // types of our own: a reply has come, or a signal
    bool hidden, unfocused, typing;
    bool stale;     // something may have changed since the last frame
    bool animating; // the last frame asked for another
    Time next_frame, next_pad_poll;
} Window;

static void send(Window *window, Input input) {
    input.across = scene_across(window->display.scene);
    host_input(window->host, &input);
}

static void send_layout(Window *window) {
    for (Direction d = 0; d < DIR_NONE; d++)
        send(window, (Input){.kind = INPUT_LAYOUT, .index = (int)d, .key = keyboard_key_at(d)});
}

static void send_text(Window *window, const char *text) {
    for (int32_t code; window->typing && (code = utf8_next(&text)) != 0;)
        if (code != UTF8_BROKEN && !is_control_code(code))
            send(window, (Input){.kind = INPUT_KEY, .key = code});
}

static void on_key(Window *window, const SDL_KeyboardEvent *event) {
    Key key = keyboard_key(event, window->typing);
    if (keyboard_toggles_fullscreen(event)) {
        send(window, (Input){.kind = INPUT_INTERRUPT});
        display_toggle_fullscreen(&window->display);
    } else if (keyboard_pastes(event)) {
        char *pasted = SDL_GetClipboardText();
        send(window, (Input){.kind = INPUT_PASTE, .text = pasted ? pasted : ""});
        SDL_free(pasted);
    } else if (key) {
        // The pointer would only be in the way, until it is moved again.
        SDL_ShowCursor(SDL_DISABLE);
        send(window, (Input){.kind = INPUT_KEY, .step = event->repeat != 0, .key = key});
    }
}

static void on_pointer(Window *window, PointerAction action, int x, int y) {
    float density = display_density(&window->display);
    Input input;
    SDL_ShowCursor(SDL_ENABLE);
    if (scene_point(window->display.scene, action, x * density, y * density, &input))
        send(window, input);
}

static void on_button(Window *window, const SDL_MouseButtonEvent *event) {
    // The event's own time, since a slow frame may have kept it waiting.
    Time time = MILLISECONDS(event->timestamp);
    float zoom = window->display.zoom;
    if (event->button == SDL_BUTTON_RIGHT)
        on_pointer(window, POINTER_OTHER_DOWN, event->x, event->y);
    else if (event->button == SDL_BUTTON_LEFT &&
             !tap_is_stray(&window->last_tap, app_view(window->app, clock_now()), event->x / zoom,
                           event->y / zoom, time))
        on_pointer(window, POINTER_DOWN, event->x, event->y);
}

static void on_window_event(Window *window, int event) {
    switch (event) {
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED:
        window->hidden = true;
        send(window, (Input){.kind = INPUT_HIDE});
        break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
        if (window->hidden)
            send(window, (Input){.kind = INPUT_SHOW});
        window->hidden = false;
        break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        display_invalidate(&window->display);
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        window->unfocused = true;
        send(window, (Input){.kind = INPUT_INTERRUPT});
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        window->unfocused = false;
        if (!window->hidden)
            send(window, (Input){.kind = INPUT_SHOW});
        break;
    case SDL_WINDOWEVENT_LEAVE:
        on_pointer(window, POINTER_UP, -1, -1);
        break;
    default:
        break;
    }
}

static void on_event(Window *window, const SDL_Event *event) {
    Input input;
    if (gestures_read(window->display.scene, event, display_size(&window->display), &input))
        send(window, input);
    switch (event->type) {
    case SDL_KEYDOWN:
        on_key(window, &event->key);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        send(window, (Input){.kind = INPUT_PASTE, .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case SDL_KEYMAPCHANGED:
        send_layout(window);
        break;
    case SDL_TEXTINPUT:
        send_text(window, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        on_pointer(window, POINTER_MOVE, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        on_button(window, &event->button);
        break;
    case SDL_MOUSEBUTTONUP:
        on_pointer(window, POINTER_UP, event->button.x, event->button.y);
        break;
    case SDL_MOUSEWHEEL:
        scene_scroll(window->display.scene, -event->wheel.preciseY * ROWS_PER_NOTCH);
        break;
    case SDL_WINDOWEVENT:
        on_window_event(window, event->window.event);
        break;
    case SDL_RENDER_DEVICE_RESET:
        display_invalidate(&window->display);
        break;
    case SDL_QUIT:
        send(window, (Input){.kind = INPUT_CLOSE});
        break;
    default:
        if (event->type == window->stop_event)
            send(window, (Input){.kind = INPUT_TERMINATE});
        else if (pads_read(&window->pads, event, &input))
            send(window, input);
        if (event->type == SDL_CONTROLLERDEVICEADDED)
            window->next_pad_poll = 0;
    }
    window->stale = true;
}

// Text input is on only in a field, since an input method would swallow steering keys.
static void follow_typing(Window *window, const View *view) {
    if (view->typing && !window->typing)
        SDL_StartTextInput();
    else if (!view->typing && window->typing)
        SDL_StopTextInput();
    window->typing = view->typing;
}

static void draw(Window *window, Time now) {
    const View *view = app_view(window->app, now);
    follow_typing(window, view);
    const Frame *frame = display_show(&window->display, view, now);
    window->animating = frame->animating;
    window->stale = false;
    // Frames keep to a steady beat, unless they have fallen behind it.
    Time period = display_period(&window->display);
    window->next_frame = (now - window->next_frame < period ? window->next_frame : now) + period;

    if (window->speaker)
        speaker_play(window->speaker, frame->sounds, view->volume, view->music,
                     view->board.moving && !view->board.is_backdrop);
    bool clickable = window->hand && scene_is_clickable(window->display.scene);
    SDL_Cursor *cursor = clickable ? window->hand : SDL_GetDefaultCursor();
    if (cursor != SDL_GetCursor())
        SDL_SetCursor(cursor);
}

static bool wants_frame(const Window *window) {
    return !window->hidden && (window->stale || window->animating);
}

static bool wait_for_event(SDL_Event *event, Time wake, Time now) {
    if (wake == TIME_NEVER)
        return SDL_WaitEvent(event);
    return SDL_WaitEventTimeout(event, (int)CLAMP((wake - now + 999) / 1000, 0, INT32_MAX));
}

static void wait_for_events(Window *window) {
    Time now = clock_now(), wake = app_next_wake(window->app);
    if (wants_frame(window))
        wake = MIN(wake, window->next_frame);
    if (!window->hidden && !window->unfocused) {
        if (now >= window->next_pad_poll)
            window->next_pad_poll = now + pads_poll(&window->pads);
        wake = MIN(wake, window->next_pad_poll);
    }
    SDL_Event event;
    for (bool more = wait_for_event(&event, wake, now); more; more = SDL_PollEvent(&event)) {
        on_event(window, &event);
        if (event.type == SDL_KEYDOWN && !app_is_done(window->app))
            follow_typing(window, app_view(window->app, clock_now()));
    }
}

// This fails only if the queue is full, and then the loop is awake already.
static void wake_loop(void *context) {
    const Window *window = context;
    SDL_PushEvent(&(SDL_Event){.type = window->wake_event});
}

static void stop_loop(void *context) {
    const Window *window = context;
    SDL_PushEvent(&(SDL_Event){.type = window->stop_event});
}

static void run(Window *window) {
    host_pump(window->host, clock_now());
    draw(window, clock_now());
    // What the first frame can do without.
    pads_start(&window->pads);
    window->speaker = speaker_create();
    window->hand = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);

    while (!app_is_done(window->app)) {
        wait_for_events(window);
        Time now = clock_now();
        window->stale |= now >= app_next_wake(window->app);
        host_pump(window->host, now);
        if (window->hidden)
            speaker_play(window->speaker, 0, 0, (Music){0}, false);
        if (wants_frame(window) && now >= window->next_frame && !app_is_done(window->app))
            draw(window, now);
    }
    if (window->hand)
        SDL_FreeCursor(window->hand);
    speaker_destroy(window->speaker);
}

static bool register_events(Window *window, Error *error) {
    window->wake_event = SDL_RegisterEvents(2);
    window->stop_event = window->wake_event + 1;
    return window->wake_event != UINT32_MAX || fail(error, "SDL has no event types to spare");
}

static const char *copy(const char *text) {
    return SDL_SetClipboardText(text) == 0 ? N_("Copied") : N_("The clipboard cannot be used");
}

bool window_run(Host *host, Error *error) {
    Window window = {.host = host, .app = host_app(host)};
    Point size = scene_natural_size(app_view(window.app, clock_now()));
    bool opened = display_open(&window.display, size, error) && register_events(&window, error);
    if (opened) {
        SDL_StopTextInput();
        signals_start(stop_loop, &window);
        send_layout(&window);
        host_set_waker(host, wake_loop, &window);
        host_set_clipboard(host, copy);
        app_check_letters(window.app, fonts_can_show, window.display.fonts);
        run(&window);
        host_set_waker(host, NULL, NULL);
        app_check_letters(window.app, NULL, NULL);
        signals_stop();
    }
    display_close(&window.display);
    return opened;
}
