// The level picker: the campaign, and then levels from files.
#include "app/screens/editor/editor.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/services/level_list.h"
#include "formats/campaign.h"

#include <string.h>

// A long list is shown a part at a time.
enum { FILES_AT_ONCE = 150 };

typedef struct {
    int first_file;
    bool edits_levels; // a tap edits a level, and does not play it
    bool seeks_next;   // the focus is yet to be put on the first level that is not done
} LevelPicker;

static LevelPicker *picker_of(App *app) {
    static const Module module = {sizeof(LevelPicker), NULL};
    return app_state(app, &module);
}

void campaign_play(App *app, int index) {
    Level level;
    campaign_level(&level, index);
    play_level(app, &level);
}

// What to do with a level.
typedef enum { TO_LEAVE, TO_PLAY, TO_EDIT, TO_EDIT_A_COPY } LevelUse;

static LevelUse level_button(App *app, Ui *ui, const char *label, const char *note) {
    if (ui_button(ui, label, note, ""))
        return picker_of(app)->edits_levels ? TO_EDIT : TO_PLAY;
    return ui_is_focused(ui) &&
                   ui_key(ui, app_shortcut(app, 'e'), app_has_touch(app) ? NULL : tr("edit"))
               ? TO_EDIT
               : TO_LEAVE;
}

static bool is_among(ScoreList won, uint64_t level_hash) {
    for (int i = 0; i < won.count; i++)
        if (won.scores[i].level_hash == level_hash)
            return true;
    return false;
}

static int run_campaign(App *app, Ui *ui) {
    LevelPicker *picker = picker_of(app);
    const CampaignEntry *entries = campaign_entries(app);
    ScoreList wins = records_won_levels(app);
    int done = 0;
    ui_heading(ui, tr("Campaign"));
    for (int i = 0; i < campaign_count(); i++) {
        bool won = is_among(wins, entries[i].hash);
        done += won;
        if (picker->seeks_next && wins.is_ready && (!won || i == campaign_count() - 1)) {
            app_set_focus(app, ui->view.item_count);
            picker->seeks_next = false;
        }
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
        play_level(app, reply->level);
    else
        editor_open(app, reply->level, request->context == TO_EDIT ? request->key : NULL);
}

static void run_files(App *app, Ui *ui) {
    LevelPicker *picker = picker_of(app);
    int count;
    const LevelEntry *entries = level_list(app, &count);
    int first = picker->first_file < count ? picker->first_file : 0;
    for (int i = first; i < MIN(count, first + FILES_AT_ONCE); i++) {
        const LevelEntry *entry = &entries[i];
        if (i == first || strcmp(entry[-1].group, entry->group) != 0)
            ui_heading(ui, ui_format(ui, "%s", entry->group));
        LevelUse use = level_button(app, ui, ui_format(ui, "%s", entry->name), "");
        if (use != TO_LEAVE)
            app_request_for_page(
                app,
                (Request){.kind = REQUEST_LOAD_LEVEL,
                          .key = text_copy(entry->key),
                          .context = use == TO_EDIT && !entry->editable ? TO_EDIT_A_COPY : use},
                take_level);
    }
    if (count > FILES_AT_ONCE && ui_button(ui, tr("More levels"), "", ""))
        picker->first_file = first + FILES_AT_ONCE;
}

static void run(App *app, Ui *ui) {
    if (ui_button(ui, tr("Make a level"), "", tr("Draw your own in the editor.")))
        editor_open(app, NULL, NULL);
    editor_draft_buttons(app, ui);
    if (ui_button(ui, tr("Manage your levels"), "", tr("Rename, duplicate or delete them.")))
        app_open(app, &own_levels_screen);
    if (app_has_touch(app))
        ui_toggle(ui, tr("Tap to edit"), &picker_of(app)->edits_levels, tr("Instead of playing."));
    int done = run_campaign(app, ui);
    run_files(app, ui);
    ui_title(ui, tr("Levels"), ui_format(ui, tr("%d of %d done"), done, campaign_count()));
}

static void enter(App *app) {
    picker_of(app)->seeks_next = app_focus(app) == 0;
}

// Once the player has done anything, the focus is theirs.
static bool input(App *app, const Input *input) {
    if (input->kind <= INPUT_TEXT)
        picker_of(app)->seeks_next = false;
    return false;
}

const Screen levels_screen = {LAYOUT_MENU, run, .input = input, .enter = enter};
