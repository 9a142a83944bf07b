// The player's name, and sending scores under it.
#include "app/screens/screens.h"
#include "app/services/leaderboard.h"

#include <string.h>

typedef struct {
    int64_t unsent; // the record that waits for the name, or 0
} Naming;

static Naming *naming_of(App *app) {
    static const Module module = {sizeof(Naming), NULL};
    return app_state(app, &module);
}

static void send(App *app, Record *record) {
    leaderboard_send(app, record,
                     record->serial == session_facts(app)->record ? &session_live(app)->round.replay
                                                                  : NULL);
}

static bool take_name(App *app, const char *name, Error *error) {
    size_t total;
    Record *records = records_all(app, &total);
    if (!check_name(name, error) || !setting_read(app_settings(app), "name", name, error))
        return false;
    app_save_setting(app, "name");
    for (size_t i = 0; i < total; i++) {
        Record *record = &records[i];
        if (!record->score.name[0]) {
            memcpy(record->score.name, app_settings(app)->name, NAME_SIZE);
            records_update(app, record);
        }
    }
    Record *unsent = records_find(app, naming_of(app)->unsent);
    if (unsent)
        send(app, unsent);
    return true;
}

void name_ask(App *app, int64_t unsent) {
    naming_of(app)->unsent = unsent;
    prompt_open(app, tr("Your name"),
                unsent ? tr("Everyone who sees the leaderboard will see it.")
                       : tr("It goes on your scores."),
                tr("Name"), app_settings(app)->name, take_name);
}

void send_button(App *app, Ui *ui, int64_t serial) {
    Record *record = records_find(app, serial);
    if (!*app_server(app) || !record || !record->score.ranked)
        return;
    if (!leaderboard_can_send(app, record)) {
        const char *note = record->rank      ? ui_format(ui, tr("number %d"), record->rank)
                           : record->sending ? tr("sending")
                                             : tr("will send later");
        if (ui_button(ui, tr("Leaderboard"), note, ""))
            leaders_open(app, record->score.table);
    } else if (ui_button(ui, tr("Send to the leaderboard"), "",
                         tr("Sends your name and the replay."))) {
        if (app_settings(app)->name[0])
            send(app, record);
        else
            name_ask(app, serial);
    }
}
