// Where a line of text may break.
#pragma once

#include <stddef.h>

// The bytes in the first word, which ends at a space. Japanese has no spaces, and may break between
// any two characters, except within a word in katakana or where that would strand punctuation.
size_t word_length(const char *text);

// The bytes in the whole words among the first `most`, without the spaces after them.
size_t words_within(const char *text, size_t most);
