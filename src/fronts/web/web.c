#include "web/web.h"

#include "base/languages.h"
#include "base/memory.h"
#include "engine/hash.h"
#include "formats/level_file.h"
#include "formats/refusals.h"
#include "formats/share.h"
#include "scene/music.h"
#include "scene/taps.h"
#include "web/describe.h"
#include "web/score_text.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(STATUS_WON == 2 && STEERED_BY_OTHER == 3 && PRESS_UP == 0x110000 &&
                   PRESS_SAVE == 0x11000e && POINTER_UP == 3 && SHAPE_CLIP == 5 &&
                   FONT_COUNT == 3 && SOUND_RATE == 44100 && STEP_ACTION == 2,
               "the files of site/ repeat these numbers");

// A module is one page's one game.
static struct {
    AppOptions options;
    App *app;
    const View *view; // the latest
    Scene *scene, *picture_scene;
    Tap last_tap;
    Text json;
    Text list; // the next reply's, as bytes
    int list_count;
} web;

static const char *const input_kinds[] = {
    [INPUT_KEY] = "key",       [INPUT_PAD] = "pad",
    [INPUT_SWIPE] = "swipe",   [INPUT_POINT] = "point",
    [INPUT_TEXT] = "text",     [INPUT_CHOOSE] = "choose",
    [INPUT_HIDE] = "hide",     [INPUT_INTERRUPT] = "interrupt",
    [INPUT_SHOW] = "show",     [INPUT_KEEP] = "keep",
    [INPUT_LAYOUT] = "layout", [INPUT_BACK] = "back",
    [INPUT_PASTE] = "paste",
};

static Time time_of(double milliseconds) {
    return (Time)(milliseconds * 1000);
}

static AppOptions *options(void) {
    if (!web.options.in_browser) {
        web.options = app_default_options();
        web.options.in_browser = true;
    }
    return &web.options;
}

void web_setting(const char *name, const char *text) {
    // Only a newer release stores what this one cannot read, and it stays stored.
    Error ignored;
    setting_read(&options()->settings, name, text, &ignored);
}

void web_words(const char *code, const char *catalogue) {
    language_offer(language_among(code), text_copy(catalogue));
    // A link is read before there is an app to choose.
    if (!web.app)
        language_choose(language_among(code));
}

static bool open_room(AppOptions *start, const char *fragment, Error *error) {
    if (!*start->server)
        return fail(error, "that link is to a room, but this copy of the game has no server");
    char *link = text_format("%s%s", start->server, fragment);
    if (room_place_read(&start->room.place, link, "", error))
        start->opening = OPEN_ROOM;
    free(link);
    return start->opening == OPEN_ROOM;
}

static bool open_link(AppOptions *start, const char *link, Replay *replay, Error *error) {
    if (text_starts_with(link, "#" ROOM_FRAGMENT))
        return open_room(start, link, error);
    Shared shared = share_read(link, replay, &start->rules.level, error);
    if (shared == SHARED_NOTHING)
        return false;
    start->replay = replay;
    start->rules.has_level = shared == SHARED_LEVEL;
    rules_settle(&start->rules);
    if (!rules_check(&start->rules, error))
        return false;
    start->opening = shared == SHARED_LEVEL     ? OPEN_LEVEL
                     : share_is_challenge(link) ? OPEN_CHALLENGE
                                                : OPEN_REPLAY;
    return true;
}

float web_measure(void *context, const char *text, Font font, float size) {
    (void)context;
    return page_measure(text, font, size);
}

Outfit web_outfit(void) {
    return app_outfit(web.app);
}

static int utc_offset(int64_t unix_time) {
    return page_utc_offset((double)unix_time);
}

void web_start(const char *server, const char *link, const char *locales, bool has_touch,
               uint32_t entropy, double unix_time, double now) {
    AppOptions start = *options();
    options()->settings = settings_default();
    start.utc_offset = utc_offset;
    start.server = server;
    start.locales = locales;
    start.has_touch = has_touch;
    start.entropy = entropy;
    start.unix_time = (int64_t)unix_time;
    Replay replay = {0};
    Error error;
    if (*link && !open_link(&start, link, &replay, &error))
        start.notice = error.text;
    web.app = app_create(&start, time_of(now));
    web.scene = scene_create(web_measure, NULL);
    web.picture_scene = scene_create(web_measure, NULL);
    if (start.opening == OPEN_REPLAY || start.opening == OPEN_CHALLENGE)
        replay_release(&replay);
}

void web_input(const char *kind, Key key, int index, int step, int across, const char *text,
               double unix_time, double now) {
    app_set_unix_time(web.app, (int64_t)unix_time);
    Input input = {.key = key, .index = index, .step = step, .across = across, .text = text};
    for (; (int)input.kind < COUNT_OF(input_kinds); input.kind++)
        if (input_kinds[input.kind] && strcmp(kind, input_kinds[input.kind]) == 0)
            app_input(web.app, &input, time_of(now));
}

void web_point(PointerAction action, float x, float y, double now) {
    Input input;
    if (scene_point(web.scene, action, x, y, &input))
        app_input(web.app, &input, time_of(now));
}

bool web_tap_is_stray(float x, float y, double now) {
    return tap_is_stray(&web.last_tap, app_view(web.app, time_of(now)), x, y, time_of(now));
}

void web_touch(int finger, bool is_down, float x, float y, double now) {
    Input input;
    if (scene_touch(web.scene, finger, is_down, x, y, &input))
        app_input(web.app, &input, time_of(now));
}

void web_wheel(float right, float down, bool zooms, double now) {
    Input input;
    if (scene_wheel(web.scene, right, down, zooms, &input))
        app_input(web.app, &input, time_of(now));
}

void web_advance(double unix_time, double now) {
    app_set_unix_time(web.app, (int64_t)unix_time);
    app_advance(web.app, time_of(now));
}

bool web_shows_link(void) {
    return app_shows_opening(web.app);
}

double web_next_wake(void) {
    Time wake = app_next_wake(web.app);
    return wake == TIME_NEVER ? -1 : (double)wake / 1000;
}

const char *web_view(double now) {
    return describe_view(&web.json, app_view(web.app, time_of(now)));
}

void web_make_room(float x, float y) {
    scene_make_room(web.scene, x, y);
}

const char *web_draw(int width, int height, float scale, double now) {
    const View *view = web.view = app_view(web.app, time_of(now));
    Surface surface = {.width = width, .height = height, .scale = scale, .bare = true};
    return describe_frame(&web.json, scene_draw(web.scene, view, surface, time_of(now)));
}

const char *web_draw_picture(int item, int width, int height, float scale, double now) {
    Surface surface = {.width = width, .height = height, .scale = scale};
    const View *picture = web.view->items[item].picture.view;
    return describe_frame(&web.json,
                          scene_draw_picture(web.picture_scene, picture, surface, time_of(now)));
}

int web_sound_length(Sound sound) {
    return sound_length(sound);
}

float *web_sound(Sound sound) {
    return sound_synthesise(sound);
}

int web_music_length(WorldId world, int rate) {
    return music_length(world, rate);
}

float *web_music(WorldId world, int rate) {
    int length = music_length(world, rate);
    float *samples = allocate((size_t)length, sizeof *samples);
    music_add(world, rate, 0, samples, length);
    return samples;
}

Request *web_take_request(void) {
    Request request;
    if (!app_take_request(web.app, &request))
        return NULL;
    return memcpy(allocate(1, sizeof request), &request, sizeof request);
}

const char *web_request(const Request *request) {
    return describe_request(&web.json, request);
}

static void add_to_list(const void *entry, size_t size) {
    text_append(&web.list, entry, size);
    web.list_count++;
}

void web_add_note(const char *key, const char *text, double written_at) {
    Note note = {text_copy(key), text_copy(text), (int64_t)written_at};
    add_to_list(&note, sizeof note);
}

void web_add_score(double id, char *text) {
    Score score = {.id = (int64_t)id};
    score_from_text(&score, text);
    add_to_list(&score, sizeof score);
}

void web_add_level(const char *key, const char *text) {
    LevelEntry entry = {.editable = true};
    text_clean(entry.group, sizeof entry.group, tr("Your levels"));
    // A broken one is listed all the same: choosing it says what is wrong.
    Level level;
    Error unused;
    bool sound = level_read(&level, text, strlen(text), NULL, &unused);
    text_clean(entry.name, sizeof entry.name, sound && level.name[0] ? level.name : key);
    entry.hash = sound ? level_hash(&level) : 0;
    text_clean(entry.key, sizeof entry.key, key);
    add_to_list(&entry, sizeof entry);
}

void web_add_leader(double id, int rank, int points, uint32_t ticks, double time_ms,
                    double duration_ms, bool is_named, const char *name) {
    Leader leader = {(int64_t)id,
                     rank,
                     points,
                     ticks,
                     .time_ms = (int64_t)time_ms,
                     .duration_ms = (int64_t)duration_ms,
                     .is_named = is_named};
    text_clean(leader.name, sizeof leader.name, name);
    add_to_list(&leader, sizeof leader);
}

void web_reply(Request *request, bool taken, bool may_retry, const char *message, double number,
               const char *text, double now) {
    const void *list = web.list.chars;
    Level level;
    bool failed = taken || *message;
    Reply reply = {
        .failed = failed, .taken = taken, .may_retry = may_retry, .text = text, .level = &level};
    refusal_translate(&reply.message, tr(message));
    reply.settings = &options()->settings;
    reply.notes = list;
    reply.rank = request->kind == REQUEST_SUBMIT ? (int)number : 0;
    reply.scores = list;
    reply.levels = list;
    reply.leaders = list;
    reply.count = web.list_count;
    if (request->kind == REQUEST_LOAD_LEVEL && !failed)
        reply.failed = !level_read(&level, text, strlen(text), NULL, &reply.message);
    app_reply(web.app, request, &reply, time_of(now));

    options()->settings = settings_default();
    for (int i = 0; request->kind == REQUEST_LIST_NOTES && i < reply.count; i++) {
        free((void *)reply.notes[i].key);
        free((void *)reply.notes[i].text);
    }
    request_release(request);
    free(request);
    free(web.list.chars);
    web.list = (Text){0};
    web.list_count = 0;
}
