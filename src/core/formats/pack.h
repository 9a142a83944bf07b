// Text as a short run of letters, digits, '-' and '_', which survives a link or a
// mail: repeats are squeezed out, and a checksum shows a cut or a change.
#pragma once

#include "base/text.h"

void pack(Text *out, const char *text);

// The text to free(), or NULL if it is damaged or longer than `limit` bytes.
// White space in `packed` is skipped.
char *unpack(const char *packed, size_t limit);

// Whether packed text may hold this character.
bool is_pack_symbol(char c);
