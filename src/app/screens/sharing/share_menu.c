// The ways to pass on a game or a level: as a link, a file or a picture.
#include "app/screens/sharing/sharing.h"
#include "app/screens/wording.h"
#include "formats/level_file.h"
#include "formats/share.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Replay replay; // or just a level, in its rules
    Score score;
    bool is_drawing;
} Sharing;

static void release(void *state) {
    replay_release(&((Sharing *)state)->replay);
}

static Sharing *sharing_of(App *app) {
    static const Module module = {sizeof(Sharing), release};
    return app_state(app, &module);
}

Request file_request(RequestKind kind, const char *stem, const char *ending, char *text) {
    char *name = text_format("%s%s", *stem ? stem : "snake", ending);
    for (char *at = name; at < name + strlen(stem); at++)
        if (strchr(" ./\\:*?\"<>|", *at))
            *at = '-';
    return (Request){.kind = kind, .name = name, .text = text};
}

void say_where_file_went(App *app, const Request *request, const Reply *reply) {
    if (request->kind == REQUEST_SAVE_GIF)
        sharing_of(app)->is_drawing = false;
    if (reply->failed)
        app_notify(app, "%s", reply->message.text);
    else
        app_notify(app, tr("Saved as %s"), reply->text);
}

// Without a server there is no page for a link to lead to.
static const char *link_help(App *app, const char *usual) {
    return *app_server(app) || app_in_browser(app)
               ? usual
               : tr("With no server set, it is a code that a friend pastes into their game.");
}

static void run_game(App *app, Ui *ui) {
    Sharing *sharing = sharing_of(app);
    const Replay *replay = &sharing->replay;
    ui_title(ui, tr("Share"), table_text(ui, &sharing->score));
    if (replay->rules.snakes == 1 &&
        ui_button(ui, tr("Challenge link"), "",
                  link_help(app, tr("Your friend races your ghost, with the same food."))))
        share_link(app, share_challenge(replay));
    if (ui_button(ui, tr("Replay link"), "", link_help(app, tr("The link holds the whole game."))))
        share_link(app, share_replay(replay));

    const char *stem =
        ui_format(ui, "snake-%s-%d", mode_get(replay->rules.mode)->name, sharing->score.points);
    if (ui_button(ui, tr("Replay file"), "", tr("Any copy of the game can open it.")))
        app_request(app, file_request(REQUEST_SAVE_FILE, stem, ".replay", replay_write(replay)),
                    say_where_file_went);
    // Translators: the GIF is being made.
    if (ui_button(ui, tr("Animated GIF"), sharing->is_drawing ? tr("drawing") : "",
                  tr("A long game is sped up to 20 seconds.")) &&
        !sharing->is_drawing) {
        Request request = file_request(REQUEST_SAVE_GIF, stem, ".gif", replay_write(replay));
        request.key = text_copy(app_look(app, replay->rules.mode)->name);
        sharing->is_drawing = true;
        app_request(app, request, say_where_file_went);
    }
}

static void run_level(App *app, Ui *ui) {
    const Level *level = &sharing_of(app)->replay.rules.level;
    ui_title(ui, tr("Share"), ui_format(ui, "%s", level->name));
    if (ui_button(ui, tr("Level link"), "", link_help(app, tr("The link holds the whole level."))))
        share_link(app, share_level(level));
    if (ui_button(ui, tr("Level file"), "", tr("Any copy of the game can open it.")))
        app_request(app, file_request(REQUEST_SAVE_FILE, level->name, ".txt", level_write(level)),
                    say_where_file_went);
}

void share_game_open(App *app, const Replay *replay) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run_game};
    Sharing *sharing = sharing_of(app);
    replay_release(&sharing->replay);
    replay_copy(&sharing->replay, replay);
    sharing->score = score_of(replay);
    app_open(app, &screen);
}

void share_level_open(App *app, const Level *level) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run_level};
    sharing_of(app)->replay.rules.level = *level;
    app_open(app, &screen);
}
