// A bot's answer.
#include "fuzz.h"

#include "bots/bot.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Direction direction = bot_parse_answer((const char *)data, size);
    if (direction != DIR_NONE) {
        char initial = direction_name(direction)[0];
        REQUIRE(memchr(data, initial, size) || memchr(data, initial - 'a' + 'A', size));
    }
    return 0;
}
