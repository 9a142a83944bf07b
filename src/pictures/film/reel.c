#include "film/reel.h"

#include "app/scenery.h"
#include "base/memory.h"
#include "formats/campaign.h"

#include <stdio.h>

enum { LONGEST_PLAY_CS = REEL_LONGEST_CS - REEL_REST_CS };

void reel_open(Reel *reel, const Replay *replay, LookId look, Outfit outfit) {
    const Rules *rules = &replay->rules;
    *reel = (Reel){.look = *look_get(look == LOOK_OF_MODE ? look_of_mode(rules->mode) : look)};
    const CampaignStage *stage = rules->has_level ? stage_of_level(&rules->level) : NULL;
    if (stage)
        reel->look = look_in_world(&reel->look, stage->world);
    reel->look = outfit_dress(outfit, &reel->look, rules->snakes > 1);
    reel->pacer.serial = &reel->happenings;
    timeline_open(&reel->timeline, replay);
    timeline_seek(&reel->timeline, replay->outcome.ticks);
    reel->duration_ms = reel->timeline.playback.game->time_ms;
    reel->is_sped_up = reel->duration_ms > 10 * LONGEST_PLAY_CS;
    reel_rewind(reel, REEL_BEAT_CS);
}

void reel_close(Reel *reel) {
    timeline_close(&reel->timeline);
}

void reel_rewind(Reel *reel, int beat_cs) {
    reel->beat_cs = beat_cs;
    reel->view_count = (int)MIN(reel->duration_ms / 10, LONGEST_PLAY_CS) / beat_cs + 1;
    timeline_seek(&reel->timeline, 0);
    pacer_reset(&reel->pacer, reel->timeline.playback.game);
}

static void show_scores(Reel *reel, const Game *game) {
    View *view = &reel->view;
    const Replay *replay = reel->timeline.playback.replay;
    view->title = view->subtitle = view->status = view->notice = "";
    view->focus = -1;
    snprintf(reel->score, sizeof reel->score, tr(reel->look.style->score_line),
             game->snakes[0].score);
    view->score_line = game->snake_count == 1 ? reel->score : "";
    for (int i = 0; game->snake_count > 1 && i < game->snake_count; i++) {
        snprintf(reel->names[i], sizeof reel->names[i], tr("Snake %d"), i + 1);
        view->board.names[i] = reel->names[i];
        view->board.seats[i] = replay->seats[i];
        view->board.wins[i] = replay->wins[i] + (game->winner == i);
    }
}

const View *reel_view(Reel *reel, int index, Time *now) {
    Playback *playback = &reel->timeline.playback;
    bool is_last = index == reel->view_count - 1;
    int64_t ms = is_last ? reel->duration_ms : reel->duration_ms * index / (reel->view_count - 1);
    // A tick is shown gliding in during the time that it takes.
    for (int64_t began; (began = playback->game->time_ms) < ms && playback_step(playback);)
        if (!reel->is_sped_up)
            pacer_ticked(&reel->pacer, playback->game, MILLISECONDS(began));

    const Game *game = playback->game;
    reel->view = view_of_board(game, &reel->look);
    show_scores(reel, game);
    reel->view.reduced_motion = reel->is_sped_up || is_last;
    reel->view.board.progress = 1 - (float)(game->time_ms - ms) / (float)game->tick_ms;
    reel->view.board.happenings = reel->pacer.happenings;
    reel->view.board.happening_count = is_last ? 0 : reel->pacer.happening_count;
    *now = MILLISECONDS(ms);
    return &reel->view;
}
