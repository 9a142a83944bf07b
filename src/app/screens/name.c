// The player's name, and sending scores under it.
#include "app/online.h"
#include "app/records.h"
#include "app/screens/screens.h"

#include <string.h>

static void send(App *app, Record *record) {
    online_send(app, record, record->serial == app->session.record ? &app->match.replay : NULL);
}

static bool take_name(App *app, const char *name, Error *error) {
    if (!check_name(name, error) || !setting_read(&app->settings, "name", name, error))
        return false;
    app_save_setting(app, "name");
    for (size_t i = 0; i < app->record_count; i++) {
        Record *record = &app->records[i];
        if (!record->score.name[0]) {
            memcpy(record->score.name, app->settings.name, NAME_SIZE);
            records_update(app, record);
        }
    }
    Record *unsent = records_find(app, app->picked.unsent);
    if (unsent)
        send(app, unsent);
    return true;
}

void name_ask(App *app, int64_t unsent) {
    app->picked.unsent = unsent;
    prompt_open(app, "Your name",
                unsent ? "Everyone who sees the leaderboard will see it."
                       : "It goes on your scores.",
                "Name", app->settings.name, take_name);
}

void send_button(App *app, Ui *ui, int64_t serial) {
    Record *record = records_find(app, serial);
    if (!app->server[0] || !record || !record->score.ranked)
        return;
    if (!online_can_send(app, record)) {
        const char *note = record->rank      ? ui_format(ui, "number %d", record->rank)
                           : record->sending ? "sending"
                                             : "will send later";
        if (ui_button(ui, "Leaderboard", note, ""))
            leaders_open(app, record->score.table);
    } else if (ui_button(ui, "Send to the leaderboard", "", "Sends your name and the replay.")) {
        if (app->settings.name[0])
            send(app, record);
        else
            name_ask(app, serial);
    }
}
