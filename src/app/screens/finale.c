// The end of the campaign.
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"
#include "app/services/career.h"

#include <string.h>

static const char *tally_text(Ui *ui, const Career *career) {
    int counts[MEDAL_GOLD + 1] = {0};
    int64_t total_ms = 0;
    bool all_timed = true;
    for (int i = 0; i < STAGE_COUNT; i++) {
        counts[career->medals[i]]++;
        total_ms += career->best_ms[i];
        all_timed &= career->best_ms[i] > 0;
    }
    const char *text = ui_format(ui, tr("%d gold, %d silver and %d bronze."), counts[MEDAL_GOLD],
                                 counts[MEDAL_SILVER], counts[MEDAL_BRONZE]);
    int dark = counts[MEDAL_NONE];
    if (dark)
        return then_text(
            ui, text,
            ui_format(ui, tr_count("%d star is still dark.", "%d stars are still dark.", dark),
                      dark));
    if (all_timed)
        text = then_text(
            ui, text,
            ui_format(ui, tr("Your best times come to %s."), stopwatch_text(ui, total_ms)));
    return counts[MEDAL_GOLD] == STAGE_COUNT
               ? then_text(ui, text, tr("No snake ever shone brighter."))
               : text;
}

static void run(App *app, Ui *ui) {
    Career career = career_of(app);
    ui->view.look = app_look(app, MODE_CLASSIC);
    show_world(ui, WORLD_STARS);
    // The tune of the place where it all began.
    ui->view.music = (Music){WORLD_MEADOW, app_settings(app)->music};
    memcpy(ui->view.campaign.medals, career.medals, sizeof career.medals);
    ui_title(ui, tr("The end"),
             tr("The little snake from the meadow had eaten its way past the sea, through the hill "
                "and over the snow, and there was no further to go. So it curled up in the sky, "
                "with a star for each stage."));
    ui_text(ui, tally_text(ui, &career));
    if (ui_button(ui, tr("Back to the map"), "", "")) {
        app_close(app, &finale_screen);
        app_close(app, &play_screen);
        app_open(app, &campaign_screen);
    }
}

const Screen finale_screen = {.layout = LAYOUT_FINALE, .run = run};
