// Values to bytes and back. Each call writes its value, or reads one in its place, so that a
// message's layout is written down once and its two directions cannot disagree.
#pragma once

#include "base/text.h"

typedef struct {
    Text *out;               // when writing
    const uint8_t *at, *end; // when reading
    bool is_broken;          // cut short, or out of range; every later value reads as zero
} Wire;

static inline Wire wire_reading(const void *bytes, size_t size) {
    return (Wire){.at = bytes, .end = size ? (const uint8_t *)bytes + size : bytes};
}

// Seven bits to a byte, lowest first, with the top bit set in all but the last.
uint64_t wire_number(Wire *wire, uint64_t value, uint64_t most);

// Its length, and then its bytes, of which none is NUL. `size` counts the NUL that ends it.
void wire_text(Wire *wire, char *text, size_t size);
