// The body of POST /api/scores.
#include "fuzz.h"

#include "server/submission.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (is_slow_replay(data, size))
        return 0;
    Submission game;
    Error error;
    if (submission_read(&game, (const char *)data, size, 1800000000, &error) == SUBMISSION_SOUND) {
        REQUIRE(check_name(game.sender.name, &error) && game.points >= 0);
        free(game.replay);
    } else {
        require_clean(error.text);
    }
    return 0;
}
