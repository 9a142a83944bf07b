#include "rig.h"

#include <stdlib.h>
#include <string.h>

Rig *rig_create(void) {
    Rig *rig = allocate(1, sizeof *rig);
    *rig = (Rig){.outside = outside_create(), .owns_outside = true, .unix_time = 1800000000};
    return rig;
}

Rig *rig_beside(const Rig *rig) {
    Rig *other = allocate(1, sizeof *other);
    *other = (Rig){.outside = rig->outside, .now = rig->now, .unix_time = rig->unix_time};
    rig_restart(other);
    return other;
}

void rig_kill(Rig *rig) {
    while (rig->held_count > 0)
        request_release(&rig->held[--rig->held_count]);
    if (rig->app)
        app_destroy(rig->app);
    rig->app = NULL;
}

void rig_destroy(Rig *rig) {
    rig_kill(rig);
    if (rig->owns_outside)
        outside_destroy(rig->outside);
    free(rig);
}

static int64_t unix_time_of(const Rig *rig) {
    return rig->unix_time + rig->now / MILLISECONDS(1000);
}

static void advance(Rig *rig) {
    app_set_unix_time(rig->app, unix_time_of(rig));
    app_advance(rig->app, rig->now);
    while (app_take_request(rig->app, &rig->held[rig->held_count]))
        if (!rig->intercepts || !rig->intercepts(rig->context, &rig->held[rig->held_count]))
            assert_true(++rig->held_count < MAX_HELD);
}

bool rig_serve_one(Rig *rig) {
    if (rig->held_count == 0)
        return false;
    Request request = rig->held[0];
    memmove(rig->held, rig->held + 1, (size_t)--rig->held_count * sizeof request);
    Reply reply = outside_serve(rig->outside, &request);
    app_reply(rig->app, &request, &reply, rig->now);
    request_release(&request);
    advance(rig);
    return true;
}

static void pump(Rig *rig) {
    advance(rig);
    for (int served = 0; !rig->stalls && rig_serve_one(rig); served++)
        assert_true(served < 10000);
}

AppOptions rig_options(const Rig *rig, const Rules *rules) {
    static uint32_t starts;
    AppOptions options = app_default_options();
    options.settings = rig->outside->settings;
    options.unix_time = unix_time_of(rig);
    options.entropy = ++starts;
    if (rules) {
        options.opening = OPEN_GAME;
        options.rules = *rules;
        options.has_seed = true;
        options.seed = 1;
    }
    return options;
}

void rig_start(Rig *rig, AppOptions options) {
    rig_kill(rig);
    rig->app = app_create(&options, rig->now);
    pump(rig);
}

void rig_restart(Rig *rig) {
    rig_start(rig, rig_options(rig, NULL));
}

Rig *rig_play(Rules rules) {
    Rig *rig = rig_create();
    rig_start(rig, rig_options(rig, &rules));
    return rig;
}

void pass(Rig *rig, int ms) {
    Time end = rig->now + MILLISECONDS(ms);
    do {
        rig->now = CLAMP(app_next_wake(rig->app), rig->now, end);
        pump(rig);
    } while (rig->now < end);
}

void send(Rig *rig, Input input) {
    app_set_unix_time(rig->app, unix_time_of(rig));
    app_input(rig->app, &input, rig->now);
    pump(rig);
}

void press(Rig *rig, Key key) {
    send(rig, (Input){.kind = INPUT_KEY, .key = key});
}

void type(Rig *rig, const char *keys) {
    for (Key key; (key = utf8_next(&keys)) != 0;)
        press(rig, key);
}

const ViewItem *item_named(Rig *rig, const char *label) {
    const View *shown = view(rig);
    for (int i = 0; i < shown->item_count; i++) {
        const ViewItem *item = &shown->items[i];
        if (strncmp(item->cell_count ? item->cells[0] : item->label, label, strlen(label)) == 0)
            return item;
    }
    return NULL;
}

void choose(Rig *rig, const char *label) {
    const ViewItem *item = item_named(rig, label);
    if (!item)
        print_error("\"%s\" has no item \"%s\"\n", view(rig)->title, label);
    assert_non_null(item);
    send(rig, (Input){.kind = INPUT_CHOOSE, .index = (int)(item - view(rig)->items)});
}

void finish(Rig *rig) {
    for (int seconds = 0; view(rig)->layout != LAYOUT_RESULT; seconds++) {
        assert_true(seconds < 5000);
        pass(rig, 1000);
    }
    pass(rig, 1000);
}

void play_out(Rig *rig, Key key) {
    press(rig, key);
    finish(rig);
}

const View *view(Rig *rig) {
    // Drawing a screen can ask for what it is to show, and that can ask for more.
    for (app_view(rig->app, rig->now); !rig->stalls && app_next_wake(rig->app) <= rig->now;
         app_view(rig->app, rig->now))
        pump(rig);
    return app_view(rig->app, rig->now);
}

const Game *game(Rig *rig) {
    return view(rig)->board.game;
}

const char *stat_value(Rig *rig, StatKind kind) {
    const View *shown = view(rig);
    for (int i = 0; i < shown->stat_count; i++)
        if (shown->stats[i].kind == kind)
            return shown->stats[i].value;
    return "";
}
