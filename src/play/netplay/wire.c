#include "netplay/wire.h"

#include <string.h>

enum { MORE = 0x80 };

static uint64_t read_number(Wire *wire, uint64_t most) {
    uint64_t value = 0;
    for (int shift = 0; !wire->is_broken && wire->at != wire->end && shift < 64; shift += 7) {
        uint64_t byte = *wire->at++, bits = byte % MORE;
        value |= bits << shift;
        if (value >> shift != bits || value > most)
            break;
        if (byte < MORE)
            return value;
    }
    wire->is_broken = true;
    return 0;
}

uint64_t wire_number(Wire *wire, uint64_t value, uint64_t most) {
    if (!wire->out)
        return read_number(wire, most);
    uint8_t bytes[10];
    size_t size = 0;
    for (uint64_t rest = value; size == 0 || rest > 0; rest /= MORE)
        bytes[size++] = (uint8_t)(rest % MORE + (rest >= MORE ? MORE : 0));
    text_append(wire->out, (const char *)bytes, size);
    return value;
}

void wire_text(Wire *wire, char *text, size_t size) {
    size_t length = (size_t)wire_number(wire, wire->out ? strlen(text) : 0, size - 1);
    if (wire->out) {
        text_append(wire->out, text, length);
        return;
    }
    text[0] = '\0';
    wire->is_broken |= length > (size_t)(wire->end - wire->at) || memchr(wire->at, 0, length);
    if (wire->is_broken)
        return;
    memcpy(text, wire->at, length);
    text[length] = '\0';
    wire->at += length;
}
