// The ways into a room.
#include "app/screens/online/online.h"

#include <string.h>

static void make_room(App *app, RoomOpening room) {
    Rules rules = room_usual_rules(app, 2);
    room_rules_settle(&rules, &(Error){0});
    room_open(app, &(RoomEntry){.room = room, .rules = &rules});
}

static void host_game(App *app) {
    make_room(app, (RoomOpening){.is_hosted = true});
}

void room_open_quick(App *app) {
    const char *server =
        app_has_open(app, &room_screen) ? online_place(app)->server : app_server(app);
    room_open(app, &(RoomEntry){.room.place = room_place(server, ROOM_QUICK)});
}

static bool read_place(App *app, RoomPlace *place, const char *text, Error *error) {
    if (!room_place_read(place, text, app_server(app), error))
        return false;
    return !app_in_browser(app) ||
           strcmp(place->server, room_place(app_server(app), "").server) == 0 ||
           fail(error, "that room is on another server; open its link in the browser");
}

static bool join(App *app, const char *text, Error *error) {
    RoomPlace place;
    if (!read_place(app, &place, text, error))
        return false;
    app_back(app);
    room_open(app, &(RoomEntry){.room.place = place});
    return true;
}

void room_open_pasted(App *app, const char *text) {
    RoomPlace place;
    Error error;
    if (!read_place(app, &place, text, &error)) {
        app_notify(app, "%s", error.text);
        return;
    }
    // A room opens screens that others do, and opening one that lay below it would close the room.
    app_close_all(app);
    room_open(app, &(RoomEntry){.room.place = place});
}

static void run_with_server(App *app, Ui *ui) {
    if (ui_button(ui, tr("Make a room"), "", tr("You get a link to send to friends.")))
        make_room(app, (RoomOpening){.place = room_place(app_server(app), ROOM_NEW)});
    if (ui_button(ui, tr("Quick match"), "", tr("Against whoever else is waiting.")))
        room_open_quick(app);
}

static void run(App *app, Ui *ui) {
    bool has_server = *app_server(app);
    ui_title(ui, tr("Online"), tr("Race friends anywhere. They need only a browser."));
    if (!has_server && app_in_browser(app)) {
        ui_text(ui, tr("This copy of the game has no server, so it has no rooms. A friend's link "
                       "opens a copy that has."));
        return;
    }
    if (has_server)
        run_with_server(app, ui);
    if (!app_in_browser(app) && ui_button(ui, tr("Host a game"), "",
                                          tr("From this machine, for others on the same network.")))
        confirm_open(app, tr("Serve a room to the local network?"),
                     tr("Any device that can reach this machine can open the game, and join with "
                        "the link. It stops when everyone has left."),
                     tr("Host a game"), host_game);
    if (ui_button(ui, tr("Join a room"), "",
                  has_server ? tr("With its code or its link.") : tr("With its link.")))
        prompt_open(app, tr("Join a room"), tr("Type or paste what the host gave you."),
                    has_server ? tr("Code or link") : tr("Link"), "", join);
    if (!has_server &&
        ui_button(ui, tr("Set a server"), "", tr("With one, friends can join from anywhere.")))
        server_ask(app);
}

const Screen online_screen = {.layout = LAYOUT_MENU, .run = run};
