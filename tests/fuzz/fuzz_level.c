// Our own level format.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_level(data, size, "level.txt");
    return 0;
}
