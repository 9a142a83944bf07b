// Who sits in a room, and who is ready.
#include "app/screens/online/online.h"
#include "app/screens/seating.h"
#include "app/screens/wording.h"
#include "base/memory.h"

typedef struct {
    uint32_t member; // whom the host is asked about removing
} Unseating;

static Unseating *removal_of(App *app) {
    static const Module module = {sizeof(Unseating), NULL};
    return app_state(app, &module);
}

const char *room_seat_name(App *app, Ui *ui, const RoomSeat *seat, int index) {
    return *seat->name ? ui_format(ui, "%s", seat->name)
                       : seat_title(app, ui, seat->kind, index, false);
}

const char *connection_text(App *app, Ui *ui) {
    const RoomSight *sight = online_sight(app);
    if (sight->connection == CONNECTION_REOPENING)
        return tr("Connection lost. Reconnecting");
    if (sight->connection != CONNECTION_POOR)
        return "";
    return ui_format(ui, tr("Poor connection (%d ms)"), (int)(sight->round_trip / MILLISECONDS(1)));
}

const char *waiting_text(App *app, Ui *ui) {
    const RoomSight *sight = online_sight(app);
    const char *trouble = connection_text(app, ui);
    int open = 0, unready = 0, last = 0;
    for (int i = 0; i < sight->lobby.seat_count; i++) {
        const RoomSeat *seat = &sight->lobby.seats[i];
        bool is_unready = seat->member && !seat->is_ready;
        open += !seat->is_taken;
        unready += is_unready;
        last = is_unready ? i : last;
    }
    if (*trouble)
        return trouble;
    if (open > 0)
        return ui_format(
            ui, tr_count("Waiting for %d more player", "Waiting for %d more players", open), open);
    if (unready != 1)
        return tr("It starts when everyone is ready");
    return last == sight->seat
               ? tr("It starts when you are ready")
               : ui_format(ui, tr("Waiting for %s"),
                           room_seat_name(app, ui, &sight->lobby.seats[last], last));
}

void ready_button(App *app, Ui *ui) {
    const RoomSight *sight = online_sight(app);
    if (sight->seat == NO_SEAT) {
        ui_text(ui, tr("You are watching until a seat is open."));
        return;
    }
    bool is_ready = sight->lobby.seats[sight->seat].is_ready;
    if (ui_toggle(ui, tr("Ready"), &is_ready, tr("The match starts when everyone is ready.")))
        room_client_set_ready(online_client(app), is_ready);
}

static bool take_name(App *app, const char *name, Error *error) {
    if (!check_name(name, error) || !setting_read(app_settings(app), "name", name, error))
        return false;
    app_save_setting(app, "name");
    records_name(app);
    online_rename(app, name);
    return true;
}

// By the member, since the seats may have changed while the host was being asked.
static void remove_member(App *app) {
    int seat = online_is_in(app)
                   ? seat_of_member(online_sight(app)->lobby.seats, removal_of(app)->member)
                   : NO_SEAT;
    if (seat != NO_SEAT)
        room_client_set_seat(online_client(app), seat, SEAT_HUMAN);
}

static void run_member(App *app, Ui *ui, const RoomSeat *seat, int index) {
    const RoomSight *sight = online_sight(app);
    const char *name = room_seat_name(app, ui, seat, index), *label = name;
    bool is_own = index == sight->seat, is_host = seat->member == sight->lobby.host;
    if (is_own || is_host)
        label = ui_format(ui,
                          !is_own   ? tr("%s (host)")
                          : is_host ? tr("%s (you, host)")
                                    : tr("%s (you)"),
                          name);
    const char *state = seat->is_away ? tr("away") : seat->is_ready ? tr("ready") : tr("not ready");
    if (seat->kind != SEAT_HUMAN)
        state = ui_format(ui, tr("%s, %s"), seat_label(seat->kind), state);
    const char *help = is_own           ? tr("Choose it to change your name.")
                       : sight->is_host ? tr("Choose it to remove this player.")
                                        : "";
    if (!ui_button(ui, label, state, help) || !*help)
        return;
    room_client_set_ready(online_client(app), false);
    removal_of(app)->member = seat->member;
    if (is_own)
        prompt_open(app, tr("Your name"), tr("Everyone in the room will see it."), tr("Name"),
                    seat->name, take_name);
    else
        confirm_open(app, ui_format(ui, tr("Remove %s?"), name), tr("Their seat will be open."),
                     tr("Remove"), remove_member);
}

static void run_free_seat(App *app, Ui *ui, const RoomSeat *seat, int index) {
    Seat kind = seat->is_taken ? seat->kind : SEAT_HUMAN;
    const char *label = seat->is_taken ? room_seat_name(app, ui, seat, index) : tr("Open seat");
    if (!online_sight(app)->is_host) {
        ui_button(ui, label, seat->is_taken ? seat_label(kind) : "", "");
        return;
    }
    int step = ui_choice(ui, label, seat->is_taken ? seat_label(kind) : tr("for a friend"),
                         tr("Keep it for a friend, or put a rival in it."));
    if (step)
        room_client_set_seat(online_client(app), index,
                             (Seat)cycled((int)kind, step, SEAT_HARD + 1));
}

void room_seat_rows(App *app, Ui *ui) {
    const RoomSight *sight = online_sight(app);
    int members = 0;
    for (int i = 0; i < sight->lobby.seat_count; i++) {
        const RoomSeat *seat = &sight->lobby.seats[i];
        members += seat->member != 0;
        (seat->member ? run_member : run_free_seat)(app, ui, seat, i);
    }
    int watchers = sight->lobby.watcher_count;
    ui_heading(ui, watchers
                       ? ui_format(ui, tr_count("%d watching", "%d watching", watchers), watchers)
                       : tr("The match"));
    int step = sight->is_host ? ui_choice(ui, tr("Seats"), number_text(ui, sight->lobby.seat_count),
                                          tr("Two to four. Anyone else who comes can watch."))
                              : 0;
    if (step) {
        Rules rules = sight->rules;
        int fewest = MAX(members, 2);
        rules.snakes = fewest + cycled(rules.snakes - fewest, step, MAX_SNAKES + 1 - fewest);
        room_use_rules(app, rules);
    }
}
