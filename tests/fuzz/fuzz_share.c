// A share link, and the input packed as a link's content would be.
#include "fuzz.h"

#include "formats/pack.h"
#include "formats/share.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Replay replay;
    static Level level;
    Error error;
    char *text = choose_text(&(Choices){data, size}, size);
    Shared shared = share_read(text, &replay, &level, &error);
    if (shared == SHARED_NOTHING)
        require_clean(error.text);
    if (shared == SHARED_REPLAY)
        replay_release(&replay);

    Text packed = {0};
    pack(&packed, text);
    char *again = unpack(packed.chars, size);
    REQUIRE(again && strcmp(again, text) == 0);
    free(again);
    free(packed.chars);
    free(text);
    return 0;
}
