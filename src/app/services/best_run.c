#include "app/services/best_run.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int64_t asked_for; // a uid
    BestRun run;
} BestRunCache;

static void release(void *state) {
    BestRun *run = &((BestRunCache *)state)->run;
    replay_release(&run->replay);
    free(run->food_ms);
    memset(run, 0, sizeof *run);
}

static BestRunCache *cache_of(App *app) {
    static const Module module = {sizeof(BestRunCache), release};
    return app_state(app, &module);
}

static void time_foods(BestRun *run) {
    Playback playback;
    size_t capacity = 0;
    playback_open(&playback, &run->replay);
    while (playback_step(&playback)) {
        while (run->foods < playback.game->snakes[0].eaten) {
            run->food_ms =
                reserve(run->food_ms, &capacity, (size_t)run->foods + 1, sizeof *run->food_ms);
            run->food_ms[run->foods++] = playback.game->time_ms;
        }
    }
    playback_close(&playback);
}

static void take_replay(App *app, const Request *request, const Reply *reply) {
    BestRunCache *cache = cache_of(app);
    Replay replay;
    if (request->id != cache->asked_for || reply->failed ||
        replay_read(&replay, reply->text, strlen(reply->text), &(Error){0}) != REPLAY_SOUND)
        return;
    release(cache);
    cache->run.uid = request->id;
    cache->run.replay = replay;
    time_foods(&cache->run);
}

const BestRun *best_run(App *app, const char *table) {
    BestRunCache *cache = cache_of(app);
    const Score *best = records_best(app, table);
    // One that has no id is not stored yet.
    if (best && best->id && best->uid != cache->asked_for) {
        cache->asked_for = best->uid;
        app_request(app, (Request){.kind = REQUEST_LOAD_REPLAY, .id = best->uid}, take_replay);
    }
    return best && best->uid == cache->run.uid ? &cache->run : NULL;
}
