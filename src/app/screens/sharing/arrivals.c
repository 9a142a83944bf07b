// Links and files that are pasted, dropped or picked: what each is, and the screen that it opens.
#include "app/screens/online/online.h"
#include "app/screens/sharing/sharing.h"
#include "formats/backup.h"
#include "formats/level_file.h"
#include "formats/share.h"

#include <stdlib.h>
#include <string.h>

static const Screen screen;

// A match would go on unseen behind whatever was opened.
static bool may_open(App *app) {
    bool is_in_room = app_has_open(app, &room_screen) && !online_ending(app);
    if (is_in_room)
        app_notify(app, "%s", tr("Leave the room first, to open a link or a file."));
    return !is_in_room;
}

// The game in hand is kept, as if the player had gone to the menu.
static void make_way(App *app) {
    if (app_has_open(app, &play_screen)) {
        session_leave(app);
        app_close(app, &play_screen);
    }
    if (app_has_open(app, &room_screen))
        room_close(app);
    app_close(app, &screen);
}

static void open_replay(App *app, Replay *replay, bool is_challenge) {
    make_way(app);
    if (is_challenge)
        challenge_open(app, replay);
    else
        viewer_open(app, replay, true);
    replay_release(replay);
}

static void open_level(App *app, const Level *level) {
    make_way(app);
    play_level(app, level);
}

static void open_link(App *app, const char *fragment) {
    Replay replay;
    Level level;
    Error error;
    Shared shared = share_read(fragment, &replay, &level, &error);
    if (shared == SHARED_REPLAY)
        open_replay(app, &replay, share_is_challenge(fragment));
    else if (shared == SHARED_LEVEL)
        open_level(app, &level);
    else
        app_notify(app, "%s", error.text);
}

static void open_contents(App *app, const char *name, const char *text) {
    Replay replay;
    Level level;
    Error error;
    if (backup_is(text)) {
        make_way(app);
        backup_import(app, text);
    } else if (share_fragment(text)) {
        open_link(app, share_fragment(text));
    } else if (replay_is(text) &&
               replay_read(&replay, text, strlen(text), &error) == REPLAY_SOUND) {
        open_replay(app, &replay, false);
    } else if (!replay_is(text) && level_read(&level, text, strlen(text), name, &error)) {
        open_level(app, &level);
    } else {
        app_notify(app, tr("Cannot open %.60s: %s"), name, error.text);
    }
}

static void take_file(App *app, const Request *request, const Reply *reply) {
    (void)request;
    const char *contents = reply->text ? strchr(reply->text, '\n') : NULL;
    if (reply->failed) {
        app_notify(app, "%s", reply->message.text);
    } else if (contents && may_open(app)) {
        char *name = text_format("%.*s", (int)(contents - reply->text), reply->text);
        open_contents(app, name, contents + 1);
        free(name);
    }
}

void arrival_open(App *app, const char *text) {
    if (!may_open(app))
        return;
    char *copy = text_copy(text), *bare = copy + strspn(copy, " \t\r\n");
    for (size_t length = strlen(bare); length > 0 && strchr(" \t\r\n", bare[length - 1]);)
        bare[--length] = '\0';
    if (room_link_is(bare) || room_code_read((char[ROOM_CODE_SIZE]){0}, bare))
        room_open_pasted(app, bare);
    else if (share_fragment(bare) || strpbrk(bare, "\r\n"))
        open_contents(app, tr("the pasted text"), text);
    else if (*bare)
        app_request(app, (Request){.kind = REQUEST_READ_FILE, .key = text_copy(bare)}, take_file);
    free(copy);
}

typedef struct {
    char text[1024];
} Typed;

static Typed *typed_of(App *app) {
    static const Module module = {sizeof(Typed), NULL};
    return app_state(app, &module);
}

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("Open"),
             tr("A room, a challenge, a replay, a level or a backup. You can also paste a link or "
                "drop a file on any screen."));
    if (app_in_browser(app) && ui_button(ui, tr("Choose a file"), "", ""))
        app_request(app, (Request){.kind = REQUEST_READ_FILE}, take_file);
    Typed *typed = typed_of(app);
    if (ui_field(ui, app_in_browser(app) ? tr("Link") : tr("Link or file"), typed->text,
                 sizeof typed->text))
        arrival_open(app, typed->text);
    // A phone hides its own Back button beside a field.
    if (ui_button(ui, tr("OK"), "", ""))
        arrival_open(app, typed->text);
    if (ui_button(ui, tr("Cancel"), "", ""))
        app_back(app);
}

static const Screen screen = {.layout = LAYOUT_MENU, .run = run, .opens_pastes = true};

void arrival_ask(App *app) {
    *typed_of(app) = (Typed){0};
    app_open(app, &screen);
}
