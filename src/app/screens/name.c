// The player's name, and sending scores under it.
#include "app/screens/screens.h"
#include "app/services/leaderboard.h"

typedef struct {
    Score unsent; // the game that waits for the name; its uid is 0 if there is none
} Naming;

static Naming *naming_of(App *app) {
    static const Module module = {sizeof(Naming), NULL};
    return app_state(app, &module);
}

static void send(App *app, const Score *score) {
    bool is_in_hand = score->uid == session_ticket(app)->uid;
    leaderboard_send(app, score, is_in_hand ? &session_live(app)->round.replay : NULL);
}

static bool take_name(App *app, const char *name, Error *error) {
    const Score *unsent = &naming_of(app)->unsent;
    bool clears = !*name && !unsent->uid && app_settings(app)->name[0];
    if (!(clears || check_name(name, error)) ||
        !setting_read(app_settings(app), "name", name, error))
        return false;
    app_save_setting(app, "name");
    if (!clears)
        records_name(app);
    if (unsent->uid)
        send(app, unsent);
    return true;
}

void name_ask(App *app, const Score *unsent) {
    naming_of(app)->unsent = unsent ? *unsent : (Score){0};
    const char *name = app_settings(app)->name;
    prompt_open(app, tr("Your name"),
                unsent  ? tr("Everyone who sees the leaderboard will see it.")
                : *name ? tr("It goes on your scores. Leave it empty for none.")
                        : tr("It goes on your scores."),
                tr("Name"), name, take_name);
}

void send_button(App *app, Ui *ui, const Score *score) {
    static const char *const states[] = {[SEND_UNDER_WAY] = N_("sending"),
                                         [SEND_LATER] = N_("will send later"),
                                         [SEND_UNSTORED] = N_("not sent yet"),
                                         [SEND_DONE] = N_("sent")};
    if (!*app_server(app) || !score->ranked || score->status == STATUS_PLAYING ||
        score->steered == STEERED_BY_OTHER)
        return;
    int rank;
    SendState state = leaderboard_send_state(app, score, &rank);
    if (state != SEND_NOT_ASKED && state != SEND_REFUSED) {
        if (ui_button(ui, tr("Leaderboard"),
                      rank ? ui_format(ui, tr("number %d"), rank) : tr(states[state]), ""))
            leaders_open(app, score);
        return;
    }
    // After a refusal, another name may be what it takes.
    const char *name = app_settings(app)->name;
    bool asks = state == SEND_REFUSED || !check_name(name, &(Error){0});
    // Translators: the name under which a score is sent.
    if (!ui_button(ui, tr("Send to the leaderboard"), asks ? "" : ui_format(ui, tr("as %s"), name),
                   asks ? tr("Sends a name and the replay.")
                        : ui_format(ui, tr("Publishes the replay under the name %s."), name)))
        return;
    if (asks)
        name_ask(app, score);
    else
        send(app, score);
}
