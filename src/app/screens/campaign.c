// The campaign's levels.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/services/level_list.h"
#include "formats/campaign.h"

void campaign_play(App *app, int index) {
    Level level;
    campaign_level(&level, index);
    play_level(app, &level);
}

static bool *seeks_next(App *app) {
    static const Module module = {sizeof(bool), NULL};
    return app_state(app, &module);
}

static bool is_among(ScoreList won, uint64_t level_hash) {
    for (int i = 0; i < won.count; i++)
        if (won.scores[i].level_hash == level_hash)
            return true;
    return false;
}

static void run(App *app, Ui *ui) {
    const CampaignEntry *entries = campaign_entries(app);
    ScoreList wins = records_won_levels(app);
    int done = 0;
    for (int i = 0; i < campaign_count(); i++) {
        bool won = is_among(wins, entries[i].hash);
        done += won;
        if (*seeks_next(app) && wins.is_ready && (!won || i == campaign_count() - 1)) {
            app_set_focus(app, ui->view.item_count);
            *seeks_next(app) = false;
        }
        if (ui_button(ui, ui_format(ui, tr("%d. %s"), i + 1, entries[i].name),
                      won ? tr("done") : foods_text(ui, entries[i].goal), ""))
            campaign_play(app, i);
    }
    ui_title(ui, tr("Campaign"), ui_format(ui, tr("%d of %d done"), done, campaign_count()));
}

static void enter(App *app) {
    *seeks_next(app) = app_focus(app) == 0;
}

// Once the player has done anything, the focus is theirs.
static bool input(App *app, const Input *input) {
    if (input->kind <= INPUT_TEXT)
        *seeks_next(app) = false;
    return false;
}

const Screen campaign_screen = {LAYOUT_MENU, run, .input = input, .enter = enter};
