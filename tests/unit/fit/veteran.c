#include "veteran.h"

#include "engine/hash.h"
#include "formats/campaign.h"

#include <stdlib.h>

static void add_games(Outside *outside, bool has_medals) {
    Rig *rig = rig_play((Rules){0});
    play_out(rig, PRESS_UP);
    Score score = stored_score(rig->outside, 0);
    char *replay = games_replay(&rig->outside->database, score.uid);
    rig_destroy(rig);

    text_clean(score.name, NAME_SIZE, LONG_NAME);
    score.duration_ms = 3888000;
    for (int i = 0; i < 12; i++) {
        score.id = score.uid = i + 1;
        score.points = HIGH_SCORE - i;
        games_add(&outside->database, &score, replay);
    }
    score.status = STATUS_WON;
    for (int i = 0; has_medals && i < campaign_count(); i++) {
        static Level level;
        campaign_level(&level, i);
        score.id = ++score.uid;
        score.level_hash = level_hash(&level);
        score.task_ms = 20000 + 3000 * i;
        games_add(&outside->database, &score, replay);
    }
    free(replay);
}

void veteran_move_in(Outside *outside, bool has_medals) {
    add_games(outside, has_medals);
    text_clean(outside->settings.name, NAME_SIZE, LONG_NAME);
    for (int i = 0; i < MAX_SNAKES - 1; i++)
        text_clean(outside->settings.versus.names[i], NAME_SIZE, LONG_NAME);
    outside->leader =
        (Leader){.id = 1, .rank = 1888, .points = HIGH_SCORE, .ticks = 88888, .name = LONG_NAME};
    folder_put(&outside->levels, "long.txt",
               "version: 1\nname: " LONG_NAME " and her corridor\ngoal: 1\n\n"
               "########\n########\n#>.....#\n########\n########\n");
}
