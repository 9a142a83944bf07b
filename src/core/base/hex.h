// Messages of any bytes as lines of hexadecimal digits, for a way that carries only text.
#pragma once

#include "base/text.h"

// Of a digit in lower case.
int hex_value(char digit);

// Appends one line, with its end.
void hex_add_line(Text *lines, const uint8_t *bytes, size_t size);

// Replaces `bytes` with those of the first line, and moves past it. Returns false, and does
// not move, if there is no whole line.
bool hex_take_line(const char **lines, Text *bytes);
