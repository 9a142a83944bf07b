// Plays each replay named on the command line, and prints what it covers and two
// hashes: of the last state, and of every state on the way. It needs only the
// engine and the formats, so that it can be built for any CPU.
#include "engine/hash.h"
#include "formats/replay.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void print_hashes(const Replay *replay) {
    Playback playback;
    playback_open(&playback, replay);
    uint64_t all = HASH_START, last;
    do {
        last = game_hash(playback.game);
        all = hash_add(all, (uint32_t)(last ^ last >> 32));
    } while (playback_step(&playback));
    printf(" %016" PRIx64 " %016" PRIx64, last, all);
    playback_close(&playback);
}

static void print_features(const Replay *replay) {
    static const char *const warps[] = {"two-way", "one-way", "random"};
    const Rules *rules = &replay->rules;
    printf(" %s %s snakes=%d%s", mode_get(rules->mode)->name, status_name(replay->outcome.status),
           rules->snakes, rules->daily ? " daily" : "");
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(rules->twists, id))
            printf(" %s", twist_name(id));
    for (int i = 0; rules->has_level && i < rules->level.warp_count; i++)
        printf(" %s side=%d", warps[rules->level.warps[i].kind], rules->level.warps[i].side);
}

static bool check(const char *path) {
    static char bytes[1 << 20];
    static Replay replay;
    Error error = {"cannot be opened"};
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    if (!file || fclose(file) != 0 || replay_read(&replay, bytes, size, &error) != REPLAY_SOUND) {
        fprintf(stderr, "%s: %s\n", path, error.text);
        return false;
    }
    printf("%s", path);
    print_hashes(&replay);
    print_features(&replay);
    printf("\n");
    replay_release(&replay);
    return true;
}

int main(int count, char **paths) {
    // What the corpus has to cover.
    for (ModeId id = 0; id < MODE_COUNT; id++)
        printf("%s ", mode_get(id)->name);
    for (int id = 0; id < TWIST_COUNT; id++)
        printf("%s ", twist_name(id));
    printf("\n");

    bool sound = true;
    for (int i = 1; i < count; i++)
        sound &= check(paths[i]);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
