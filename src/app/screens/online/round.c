// A room's match: the board, each round's result, and the question before leaving.
#include "app/screens/online/online.h"
#include "app/screens/sharing/sharing.h"
#include "app/screens/standing.h"
#include "app/screens/steering.h"
#include "app/screens/wording.h"

static const Screen leaving_screen, room_result_screen;

typedef struct {
    uint32_t result_shown; // the round whose result has been opened
    Key leave_key;         // that asked, and that also confirms
    bool quits;
} MatchScreens;

static MatchScreens *screens_of(App *app) {
    static const Module module = {sizeof(MatchScreens), NULL};
    return app_state(app, &module);
}

// In place of whatever is above the room's own screen.
static void show_only(App *app, const Screen *screen) {
    app_open(app, &room_screen);
    if (screen != &room_screen)
        app_open(app, screen);
}

Time room_follow(App *app) {
    const OnlineRound *round = online_round(app);
    const RoomSight *sight = online_is_in(app) ? online_sight(app) : NULL;
    bool shows_round = app_has_open(app, &room_round_screen);
    bool shows_result = app_has_open(app, &room_result_screen);
    bool is_in_play = sight && sight->game && !round->is_over && sight->lobby.phase != ROOM_WAITING;
    if (is_in_play) {
        if (!shows_round)
            show_only(app, &room_round_screen);
        return remote_next_wake(sight, app_now(app));
    }
    if (sight && round->is_over && screens_of(app)->result_shown != round->serial) {
        screens_of(app)->result_shown = round->serial;
        show_only(app, &room_result_screen);
    } else if (shows_round || (shows_result && !(sight && round->is_over)) ||
               (!sight &&
                (app_has_open(app, &room_rules_screen) || app_has_open(app, &leaving_screen)))) {
        show_only(app, &room_screen);
    }
    return TIME_NEVER;
}

// False if there is no board, as when the connection has just ended.
static bool show_round(App *app, Ui *ui) {
    if (!online_is_in(app) || !online_sight(app)->game) {
        ui->view.layout = LAYOUT_MENU;
        return false;
    }
    const RoomSight *sight = online_sight(app);
    BoardView *board = &ui->view.board;
    Replay start = {0};
    for (int i = 0; i < MAX_SNAKES; i++) {
        start.seats[i] = sight->round_seats[i].kind;
        start.wins[i] = sight->round_seats[i].wins;
    }
    remote_show(&online_round(app)->remote, sight, app_now(app), board);
    show_game(app, ui, sight->game, &start, false);
    for (int i = 0; i < sight->game->snake_count; i++) {
        const RoomSeat *seat = &sight->round_seats[i];
        const char *name = room_seat_name(app, ui, seat, i);
        bool is_away = sight->lobby.seats[i].is_away && sight->lobby.phase != ROOM_WAITING;
        // A result puts the names into sentences.
        bool is_plain = ui->view.layout == LAYOUT_RESULT;
        board->names[i] = is_plain            ? name
                          : i == sight->snake ? ui_format(ui, tr("%s (you)"), name)
                          : is_away           ? ui_format(ui, tr("%s (away)"), name)
                                              : name;
    }
    return true;
}

static bool person_steers(App *app) {
    return online_is_in(app) && online_sight(app)->snake != NO_SEAT &&
           online_entry(app)->seats[0] == SEAT_HUMAN;
}

static void run_leaving_keys(App *app, Ui *ui) {
    if (ui_key(ui, PRESS_ESCAPE, tr("leave")))
        room_ask_to_leave(app, PRESS_ESCAPE, false);
    for (const char *quits = "qx"; *quits; quits++) {
        Key key = bindings_shortcut(app_bindings(app), *quits, true);
        if (ui_key(ui, key, NULL))
            room_ask_to_leave(app, key, !app_in_browser(app));
    }
}

static void run_round(App *app, Ui *ui) {
    if (!show_round(app, ui))
        return;
    const RoomSight *sight = online_sight(app);
    View *view = &ui->view;
    if (person_steers(app))
        steering_offer(app, ui);
    if (view->board.marks_heads && person_steers(app))
        view->board.keys[sight->snake] = steering_name(app);
    // The aim's line is always there, so news of the connection never moves or covers the board.
    const char *trouble = connection_text(app, ui);
    if (*trouble || sight->snake == NO_SEAT)
        view->aim = *trouble ? trouble : ui_format(ui, tr("Watching: %s"), view->aim);
    if (ui_key(ui, app_bindings(app)->of[BIND_PAUSE], NULL) || ui_key(ui, ' ', NULL))
        room_ask_to_leave(app, 0, false);
    run_leaving_keys(app, ui);
}

static bool steer(App *app, const Input *input) {
    if (input->kind > INPUT_SWIPE || !person_steers(app))
        return false;
    RoomClient *client = online_client(app);
    Steering steering = steering_read(app, input, 1);
    if (steering.direction != DIR_NONE)
        room_client_steer(client, steering_from(steering, room_client_course(client)));
    return steering.direction != DIR_NONE;
}

const Screen room_round_screen = {LAYOUT_BOARD, run_round, .input = steer, .advance = room_follow};

static void run_leaving(App *app, Ui *ui) {
    const MatchScreens *screens = screens_of(app);
    if (!online_is_in(app) || online_sight(app)->lobby.phase == ROOM_WAITING) {
        ui->view.layout = LAYOUT_MENU;
        ui_title(ui, tr("Leave the room?"), tr("The others can stay in it."));
    } else if (show_round(app, ui)) {
        ui_title(ui, tr("Leave the match?"),
                 online_sight(app)->snake == NO_SEAT
                     ? ""
                     : tr("It cannot be paused. If you leave, a rival takes over."));
    }
    if (ui_button(ui, tr("Stay"), "", ""))
        app_back(app);
    if (ui_button(ui, screens->quits ? tr("Quit") : tr("Leave"), "", "") ||
        (screens->leave_key &&
         ui_key(ui, screens->leave_key, screens->quits ? tr("quit") : tr("leave"))))
        (screens->quits ? app_quit : room_close)(app);
}

static const Screen leaving_screen = {LAYOUT_DIALOG, run_leaving, .advance = room_follow};

void room_ask_to_leave(App *app, Key key, bool quits) {
    screens_of(app)->leave_key = key;
    screens_of(app)->quits = quits;
    app_open(app, &leaving_screen);
}

static bool has_open_seat(const Lobby *lobby) {
    bool any = false;
    for (int i = 0; i < lobby->seat_count; i++)
        any |= !lobby->seats[i].is_taken;
    return any;
}

static void run_rematch(App *app, Ui *ui) {
    const RoomSight *sight = online_sight(app);
    bool is_ready = sight->seat != NO_SEAT && sight->lobby.seats[sight->seat].is_ready;
    if (sight->seat == NO_SEAT || has_open_seat(&sight->lobby))
        return;
    if (ui_button(ui, tr("Rematch"), is_ready ? tr("ready") : "", "") ||
        ui_key(ui, app_bindings(app)->of[BIND_RESTART], tr("rematch")))
        room_client_set_ready(online_client(app), true);
}

static const char *rematch_text(App *app, Ui *ui) {
    const RoomSight *sight = online_sight(app);
    if (has_open_seat(&sight->lobby))
        return tr("Someone has left the room");
    bool is_asked = *connection_text(app, ui);
    for (int i = 0; i < sight->lobby.seat_count; i++)
        is_asked |= sight->lobby.seats[i].member && sight->lobby.seats[i].is_ready;
    return is_asked ? waiting_text(app, ui) : tr("A rematch starts when everyone chooses it");
}

static void run_match_end(App *app, Ui *ui) {
    const char *news = rematch_text(app, ui);
    bool is_quick = online_sight(app)->lobby.is_quick;
    run_rematch(app, ui);
    if (!is_quick &&
        (ui_button(ui, tr("Back to the room"), "", "") || ui_key(ui, PRESS_ESCAPE, tr("room"))))
        app_back(app);
    if (is_quick && ui_button(ui, tr("Find someone else"), "", ""))
        room_open_quick(app);
    if (ui_button(ui, tr("Watch the replay"), "", "")) {
        room_client_set_ready(online_client(app), false);
        viewer_open(app, &online_round(app)->replay, true);
    }
    if (ui_button(ui, tr("Share"), "", "")) {
        room_client_set_ready(online_client(app), false);
        share_game_open(app, &online_round(app)->replay);
    }
    if (ui_button(ui, tr("Leave"), "", "") || ui_key(ui, PRESS_ESCAPE, tr("leave")))
        room_close(app);
    // An item, since a touch screen does not show a result's status.
    ui_text(ui, news);
}

static void run_result(App *app, Ui *ui) {
    if (!show_round(app, ui))
        return;
    const RoomSight *sight = online_sight(app);
    const OnlineRound *round = online_round(app);
    View *view = &ui->view;
    bool is_won = match_is_won(&round->replay);
    show_round_result(ui, sight->game, is_won);
    view->ending = ending_of(view->look, sight->game, false);
    view->ending.ends_match = is_won;
    if (sight->snake != NO_SEAT && sight->game->winner == sight->snake)
        view->title = is_won ? tr("You win the match") : tr("You win the round");
    if (round->ends_match) {
        run_match_end(app, ui);
        return;
    }
    const char *trouble = connection_text(app, ui);
    ui_text(ui, *trouble ? trouble : tr("The next round starts in a moment"));
    run_leaving_keys(app, ui);
}

static bool is_deaf(App *app, const Input *input) {
    return input->kind < INPUT_INTERRUPT && app_now(app) - online_round(app)->ended_at < DEAF_TIME;
}

static const Screen room_result_screen = {LAYOUT_RESULT, run_result, .input = is_deaf,
                                          .advance = room_follow};
