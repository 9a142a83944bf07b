// The level picker: the campaign, and then levels from files.
#include "app/screens/editor/editor.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "base/memory.h"
#include "engine/hash.h"
#include "formats/campaign.h"

#include <stdlib.h>
#include <string.h>

// A long list is shown a part at a time.
enum { FILES_AT_ONCE = 150 };

typedef struct {
    CampaignEntry *campaign; // NULL until it is first wanted
    LevelEntry *entries;     // from files
    int count, first;
    bool edits_levels; // a tap edits a level, and does not play it
} LevelPicker;

static void release(void *state) {
    LevelPicker *picker = state;
    free(picker->campaign);
    free(picker->entries);
}

static LevelPicker *picker_of(App *app) {
    static const Module module = {sizeof(LevelPicker), release};
    return app_state(app, &module);
}

const CampaignEntry *campaign_entries(App *app) {
    LevelPicker *picker = picker_of(app);
    if (picker->campaign)
        return picker->campaign;
    CampaignEntry *entries = allocate((size_t)campaign_count(), sizeof *entries);
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        campaign_level(&level, i);
        entries[i] = (CampaignEntry){.hash = level_hash(&level), .goal = level.goal};
        memcpy(entries[i].name, level.name, sizeof level.name);
    }
    return picker->campaign = entries;
}

static void play(App *app, const Level *level) {
    Rules rules = paced_rules(app, MODE_CLASSIC);
    rules.has_level = true;
    rules.level = *level;
    play_start(app, &(Launch){.rules = &rules});
}

void campaign_play(App *app, int index) {
    Level level;
    campaign_level(&level, index);
    play(app, &level);
}

// What to do with a level.
typedef enum { TO_LEAVE, TO_PLAY, TO_EDIT, TO_EDIT_A_COPY } LevelUse;

static LevelUse level_button(App *app, Ui *ui, const char *label, const char *note) {
    if (ui_button(ui, label, note, ""))
        return picker_of(app)->edits_levels ? TO_EDIT : TO_PLAY;
    return ui_is_focused(ui) && ui_key(ui, 'e', app_has_touch(app) ? NULL : tr("edit")) ? TO_EDIT
                                                                                        : TO_LEAVE;
}

static int run_campaign(App *app, Ui *ui) {
    const CampaignEntry *entries = campaign_entries(app);
    int done = 0;
    ui_heading(ui, tr("Campaign"));
    for (int i = 0; i < campaign_count(); i++) {
        bool won = records_have_won(app, entries[i].hash);
        done += won;
        LevelUse use = level_button(app, ui, ui_format(ui, tr("%d. %s"), i + 1, entries[i].name),
                                    won ? tr("done") : foods_text(ui, entries[i].goal));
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

static void take_level(App *app, const Request *request, const Reply *reply) {
    if (reply->failed)
        app_notify(app, "%s", reply->message.text);
    else if (request->context == TO_PLAY)
        play(app, reply->level);
    else
        editor_open(app, reply->level, request->context == TO_EDIT ? request->key : NULL);
}

static void ask_level(App *app, const LevelEntry *entry, LevelUse use) {
    app_request_for_page(
        app, (Request){.kind = REQUEST_LOAD_LEVEL, .key = text_copy(entry->key), .context = use},
        take_level);
}

static void run_files(App *app, Ui *ui) {
    LevelPicker *picker = picker_of(app);
    int first = picker->first, count = picker->count;

    for (int i = first; i < MIN(count, first + FILES_AT_ONCE); i++) {
        const LevelEntry *entry = &picker->entries[i];
        if (i == first || strcmp(entry[-1].group, entry->group) != 0)
            ui_heading(ui, ui_format(ui, "%s", entry->group));
        LevelUse use = level_button(app, ui, ui_format(ui, "%s", entry->name), "");
        if (use != TO_LEAVE)
            ask_level(app, entry, use == TO_EDIT && !entry->editable ? TO_EDIT_A_COPY : use);
    }
    if (count > FILES_AT_ONCE && ui_button(ui, tr("More levels"), "", ""))
        picker->first = first + FILES_AT_ONCE < count ? first + FILES_AT_ONCE : 0;
}

static void run(App *app, Ui *ui) {
    if (ui_button(ui, tr("Make a level"), "", tr("Draw your own in the editor.")))
        editor_open(app, NULL, NULL);
    if (app_has_touch(app))
        ui_toggle(ui, tr("Tap to edit"), &picker_of(app)->edits_levels, tr("Instead of playing."));
    int done = run_campaign(app, ui);
    run_files(app, ui);
    ui_title(ui, tr("Levels"), ui_format(ui, tr("%d of %d done"), done, campaign_count()));
}

static void take_list(App *app, const Request *request, const Reply *reply) {
    (void)request;
    if (reply->failed) {
        app_notify(app, "%s", reply->message.text);
        return;
    }
    LevelPicker *picker = picker_of(app);
    free(picker->entries);
    picker->entries = allocate((size_t)reply->count, sizeof(LevelEntry));
    picker->count = reply->count;
    if (picker->first >= reply->count)
        picker->first = 0;
    for (int i = 0; i < reply->count; i++)
        picker->entries[i] = reply->levels[i];
}

static void enter(App *app) {
    app_request(app, (Request){.kind = REQUEST_LIST_LEVELS}, take_list);
    // Past the buttons and the heading, on the first level that is not done.
    int next = 0;
    while (next < campaign_count() - 1 && records_have_won(app, campaign_entries(app)[next].hash))
        next++;
    if (app_focus(app) == 0)
        app_set_focus(app, 2 + app_has_touch(app) + next);
}

const Screen levels_screen = {LAYOUT_MENU, run, .enter = enter};
