// A stand-in for the wordiest language that there might be.
#pragma once

#include "base/language.h"

// English with every word 40% longer. It is a Translator.
const char *lengthen(const char *text, const char *many, int64_t count);
