// The level format of nsnake.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_level(data, size, "level.nsnake");
    return 0;
}
