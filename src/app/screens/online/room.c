// A room before a match: getting in, inviting others, and being turned away.
#include "app/screens/online/online.h"
#include "app/screens/seating.h"
#include "app/screens/wording.h"

#include <stdlib.h>
#include <string.h>

void room_open(App *app, const RoomEntry *entry) {
    online_enter(app, entry);
    app_open(app, &room_screen);
}

void room_open_from_options(App *app, const AppOptions *options) {
    RoomEntry entry = {.room = options->room, .must_get_in = !options->in_browser};
    memcpy(entry.seats, options->seats, sizeof entry.seats);
    if (strcmp(entry.room.place.code, ROOM_NEW) == 0) {
        entry.rules = &options->rules;
        entry.seed = options->has_seed ? &options->seed : NULL;
    }
    room_open(app, &entry);
}

void room_close(App *app) {
    online_leave(app);
    app_close(app, &room_screen);
}

static void run_outside(App *app, Ui *ui) {
    const char *ending = online_ending(app);
    if (!ending) {
        ui_title(ui, tr("Connecting"), "");
        ui_text(ui, ui_format(ui, "%s", online_place(app)->server));
        return;
    }
    bool was_in = online_client(app) && online_sight(app)->lobby.seat_count > 0;
    ui_title(ui, was_in ? tr("You are out of the room") : tr("Cannot get into the room"), "");
    ui_text(ui, ui_capital(ui, ending));
    if (was_in && online_round(app)->uid)
        ui_text(ui, tr("The rounds that you finished are in Recent games."));
    if (online_may_retry(app) && ui_button(ui, tr("Try again"), "", ""))
        online_retry(app);
    if (ui_button(ui, tr("Back"), "", ""))
        room_close(app);
}

static void run_quick(App *app, Ui *ui) {
    const RoomSight *sight = online_sight(app);
    const char *trouble = connection_text(app, ui);
    bool offers = sight->lobby.offers_rivals && sight->seat != NO_SEAT;
    ui_title(ui, tr("Quick match"),
             *trouble ? trouble
             : offers ? tr("Nobody has come yet. Wait on, or play a rival.")
                      : tr("Waiting for someone else to come."));
    // As after a reload between two matches.
    if (sight->seat != NO_SEAT && !sight->lobby.seats[sight->seat].is_ready)
        ready_button(app, ui);
    if (!offers)
        ui_text(ui, tr("If nobody comes in ten seconds, you can play a rival."));
    int other = sight->seat == 0;
    for (Seat kind = SEAT_EASY; offers && kind <= SEAT_HARD; kind++)
        // Translators: play against the rival called %s.
        if (ui_button(ui, ui_format(ui, tr("Play %s"), seat_title(app, ui, kind, other, false)),
                      seat_label(kind), ""))
            room_client_set_seat(online_client(app), other, kind);
    ui_heading(ui, tr("Rules"));
    ui_text(ui, room_aim_text(ui, &sight->rules));
}

static void share(App *app) {
    char *link = room_link(online_place(app));
    if (app_in_browser(app))
        share_link(app, text_copy(strchr(link, '#') + 1));
    else
        share_text(app, link);
    free(link);
}

static void run_sharing(App *app, Ui *ui) {
    bool sends = app_has_touch(app) && app_in_browser(app);
    if (ui_button(ui, sends ? tr("Send the link") : tr("Copy the link"), "",
                  online_entry(app)->room.is_hosted
                      ? tr("This machine is serving the room to the local network.")
                      : tr("Whoever opens it is in, with no account.")))
        share(app);
}

static void run_lobby(App *app, Ui *ui) {
    char *link = room_link(online_place(app));
    ui_title(ui, ui_format(ui, tr("Room %s"), online_place(app)->code), ui_format(ui, "%s", link));
    free(link);
    ui->view.qr = online_qr(app);
    ready_button(app, ui);
    run_sharing(app, ui);
    ui_heading(ui, waiting_text(app, ui));
    room_seat_rows(app, ui);
    room_rules_button(app, ui);
    if (room_place_is_local(online_place(app)))
        ui_text(ui, tr("Only this computer can open this link."));
    else if (online_entry(app)->room.is_hosted)
        ui_text(ui, tr("Served from here to the local network."));
}

static void run(App *app, Ui *ui) {
    if (!online_is_in(app))
        run_outside(app, ui);
    else if (online_sight(app)->lobby.is_quick)
        run_quick(app, ui);
    else
        run_lobby(app, ui);
    if (!ui_key(ui, PRESS_ESCAPE,
                online_is_in(app)    ? tr("leave")
                : online_ending(app) ? tr("back")
                                     : tr("cancel")))
        return;
    // Escape is pressed freely, and the link may be with friends already.
    if (online_is_in(app) && !online_sight(app)->lobby.is_quick)
        room_ask_to_leave(app, PRESS_ESCAPE, false);
    else
        room_close(app);
}

static bool delays_quitting(App *app) {
    if (!app_in_browser(app))
        online_end(app, true);
    return false;
}

static void keep(App *app, bool is_ending) {
    if (is_ending)
        online_end(app, false);
}

const Screen room_screen = {LAYOUT_MENU, run, .advance = room_follow,
                            .delays_quitting = delays_quitting, .keep = keep};
