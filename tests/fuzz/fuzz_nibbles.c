// The level format of GNOME Nibbles.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_level(data, size, "level.gnl");
    return 0;
}
