#include "rig.h"

#include <stdlib.h>
#include <string.h>

Rig *rig_create(void) {
    Rig *rig = allocate(1, sizeof *rig);
    rig->settings = settings_default();
    rig->unix_time = 1800000000;
    return rig;
}

void rig_destroy(Rig *rig) {
    app_destroy(rig->app);
    for (int i = 0; i < rig->score_count; i++)
        free(rig->replays[i]);
    free(rig->suspended);
    free(rig->level);
    free(rig);
}

static void replace(char **text, const char *with) {
    free(*text);
    *text = text_copy(with);
}

static void serve_storage(Rig *rig, const Request *request, Reply *reply) {
    if (request->kind == REQUEST_SAVE_SETTING) {
        assert_true(setting_read(&rig->settings, request->key, request->text, &reply->message));
    } else if (request->kind == REQUEST_LOAD_SCORES) {
        *reply = (Reply){.scores = rig->scores, .count = rig->score_count};
    } else if (request->kind == REQUEST_SAVE_SCORE) {
        assert_true(rig->score_count < RIG_SCORES);
        rig->scores[rig->score_count] = request->score;
        rig->replays[rig->score_count] = text_copy(request->text);
        reply->id = rig->scores[rig->score_count].id = rig->score_count + 1;
        rig->score_count++;
    } else if (request->kind == REQUEST_UPDATE_SCORE) {
        rig->scores[request->score.id - 1] = request->score;
    } else if (request->kind == REQUEST_LOAD_REPLAY) {
        reply->text = rig->replays[request->id - 1];
    } else if (request->kind == REQUEST_LOAD_SUSPENDED) {
        reply->text = rig->suspended;
    } else if (request->kind == REQUEST_SAVE_SUSPENDED) {
        replace(&rig->suspended, request->text);
    } else if (request->kind == REQUEST_SAVE_LEVEL) {
        replace(&rig->level, request->text);
        rig->levels_made += !request->key;
        reply->text = "level.txt";
    }
}

static void serve_network(Rig *rig, const Request *request, Reply *reply) {
    static const Leader leader = {.id = 1, .rank = 1, .points = 99, .name = "Top"};
    rig->submissions += request->kind == REQUEST_SUBMIT;
    *reply = (Reply){.rank = 2, .leaders = &leader, .count = 1, .text = rig->replays[0]};
}

static void pump(Rig *rig) {
    app_advance(rig->app, rig->now);
    for (Request request; !rig->stalls && app_take_request(rig->app, &request);) {
        Reply reply = {0};
        bool is_network = request.kind >= REQUEST_LOAD_LEADERS && request.kind <= REQUEST_SUBMIT;
        if (is_network ? rig->server_is_down : rig->disk_fails)
            reply = (Reply){.failed = true, .may_retry = true, .message = {"it is broken"}};
        else
            (is_network ? serve_network : serve_storage)(rig, &request, &reply);
        app_reply(rig->app, &request, &reply, rig->now);
        request_release(&request);
        app_advance(rig->app, rig->now);
    }
}

AppOptions rig_options(const Rig *rig, const Rules *rules) {
    AppOptions options = app_default_options();
    options.settings = rig->settings;
    options.unix_time = rig->unix_time;
    if (rules) {
        options.opening = OPEN_GAME;
        options.rules = *rules;
        options.has_seed = true;
        options.seed = 1;
    }
    return options;
}

void rig_start(Rig *rig, AppOptions options) {
    if (rig->app)
        app_destroy(rig->app);
    rig->app = app_create(&options, rig->now);
    pump(rig);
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
    for (const ViewItem *item = shown->items; item < shown->items + shown->item_count; item++)
        if (strncmp(item->cell_count ? item->cells[0] : item->label, label, strlen(label)) == 0)
            return item;
    return NULL;
}

void choose(Rig *rig, const char *label) {
    const ViewItem *item = item_named(rig, label);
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

const View *view(Rig *rig) {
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
