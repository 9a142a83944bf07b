// The text of a replay. Few changes get past its check: fuzz_game.c covers what lies beyond.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Replay replay;
    Error error;
    if (is_slow_replay(data, size))
        return 0;
    if (replay_read(&replay, (const char *)data, size, &error) == REPLAY_SOUND) {
        require_round_trip(&replay);
        replay_release(&replay);
    } else {
        require_clean(error.text);
    }
    return 0;
}
