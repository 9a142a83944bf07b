// The level picker: the campaign, and then levels from files.
#include "app/records.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/session.h"
#include "base/memory.h"
#include "engine/hash.h"
#include "formats/campaign.h"

#include <stdlib.h>
#include <string.h>

// A long list is shown a part at a time.
enum { FILES_AT_ONCE = 150 };

const CampaignEntry *campaign_entries(App *app) {
    if (app->levels.campaign)
        return app->levels.campaign;
    CampaignEntry *entries = allocate((size_t)campaign_count(), sizeof *entries);
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        campaign_level(&level, i);
        entries[i] = (CampaignEntry){.hash = level_hash(&level), .goal = level.goal};
        memcpy(entries[i].name, level.name, sizeof level.name);
    }
    return app->levels.campaign = entries;
}

static void play(App *app, const Level *level) {
    Rules rules = paced_rules(app, MODE_CLASSIC);
    rules.has_level = true;
    rules.level = *level;
    session_start(app, &(Launch){.rules = &rules});
}

void campaign_play(App *app, int index) {
    Level level;
    campaign_level(&level, index);
    play(app, &level);
}

// What to do with a level.
typedef enum { TO_LEAVE, TO_PLAY, TO_EDIT, TO_EDIT_A_COPY, USE_COUNT } Use;

static Use level_button(const App *app, Ui *ui, const char *label, const char *note) {
    if (ui_button(ui, label, note, ""))
        return app->picked.edits_levels ? TO_EDIT : TO_PLAY;
    return ui_is_focused(ui) && ui_key(ui, 'e', app->has_touch ? NULL : "edit") ? TO_EDIT
                                                                                : TO_LEAVE;
}

static int run_campaign(App *app, Ui *ui) {
    const CampaignEntry *entries = campaign_entries(app);
    int done = 0;
    ui_heading(ui, "Campaign");
    for (int i = 0; i < campaign_count(); i++) {
        bool won = records_have_won(app, entries[i].hash);
        done += won;
        Use use = level_button(app, ui, ui_format(ui, "%d. %s", i + 1, entries[i].name),
                               won ? "done" : count_text(ui, entries[i].goal, "food"));
        if (use == TO_PLAY) {
            campaign_play(app, i);
        } else if (use == TO_EDIT) {
            Level level;
            campaign_level(&level, i);
            editor_open(app, &level, NULL);
        }
    }
    return done;
}

static void ask_level(App *app, const LevelEntry *entry, Use use) {
    app_request(app, (Request){.kind = REQUEST_LOAD_LEVEL,
                               .key = text_copy(entry->key),
                               .tag = (int64_t)app->page_serial * USE_COUNT + use});
}

static void run_files(App *app, Ui *ui) {
    int first = app->levels.first, count = app->levels.count;

    for (int i = first; i < MIN(count, first + FILES_AT_ONCE); i++) {
        const LevelEntry *entry = &app->levels.entries[i];
        if (i == first || strcmp(entry[-1].group, entry->group) != 0)
            ui_heading(ui, ui_format(ui, "%s", entry->group));
        Use use = level_button(app, ui, ui_format(ui, "%s", entry->name), "");
        if (use != TO_LEAVE)
            ask_level(app, entry, use == TO_EDIT && !entry->editable ? TO_EDIT_A_COPY : use);
    }
    if (count > FILES_AT_ONCE && ui_button(ui, "More levels", "", ""))
        app->levels.first = first + FILES_AT_ONCE < count ? first + FILES_AT_ONCE : 0;
}

static void run(App *app, Ui *ui) {
    if (ui_button(ui, "Make a level", "", "Draw your own in the editor."))
        editor_open(app, NULL, NULL);
    if (app->has_touch)
        ui_toggle(ui, "Tap to edit", &app->picked.edits_levels, "Instead of playing.");
    int done = run_campaign(app, ui);
    run_files(app, ui);
    ui_title(ui, "Levels", ui_format(ui, "%d of %d done", done, campaign_count()));
}

static void enter(App *app) {
    app_request(app, (Request){.kind = REQUEST_LIST_LEVELS});
    // Past the buttons and the heading, on the first level that is not done.
    int *focus = &app_page(app)->focus, next = 0;
    while (next < campaign_count() - 1 && records_have_won(app, campaign_entries(app)[next].hash))
        next++;
    if (*focus == 0)
        *focus = 2 + app->has_touch + next;
}

void levels_take_reply(App *app, const Request *request, const Reply *reply) {
    if (reply->failed) {
        app_notify(app, "%s", reply->message.text);
    } else if (request->kind == REQUEST_LIST_LEVELS) {
        free(app->levels.entries);
        app->levels.entries = allocate((size_t)reply->count, sizeof(LevelEntry));
        app->levels.count = reply->count;
        if (app->levels.first >= reply->count)
            app->levels.first = 0;
        for (int i = 0; i < reply->count; i++)
            app->levels.entries[i] = reply->levels[i];
    } else if (request->tag / USE_COUNT == app->page_serial) {
        Use use = (Use)(request->tag % USE_COUNT);
        if (use == TO_PLAY)
            play(app, reply->level);
        else
            editor_open(app, reply->level, use == TO_EDIT ? request->key : NULL);
    }
}

const Screen levels_screen = {LAYOUT_MENU, run, .enter = enter};
