// Text files as editors really save them, to and from UTF-8.
#pragma once

#include "base/text.h"

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE,
    ENCODING_WINDOWS_1252
} Encoding;

// Appends a file's bytes to `text` as UTF-8, and returns the encoding that they were in.
// A byte order mark and line ends are kept. A zero in the result means that it was not text.
Encoding text_decode(Text *text, const char *bytes, size_t size);

// Appends UTF-8 text to `bytes` in an encoding, or in UTF-8 if that one lacks a character.
void text_encode(Text *bytes, const char *text, Encoding encoding);
