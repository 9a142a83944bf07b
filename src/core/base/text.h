// Building text, reading UTF-8, and saying what went wrong.
#pragma once

#include "base/language.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

// One line for the user, in lower case with no full stop, that names the cause
// and what would be accepted. It is always safe to print, and ends in "..."
// if it had to be cut.
typedef struct {
    char text[512];
} Error;

// Sets the error, whose old text may be an argument, and returns false. It translates
// `format`, so that must be a whole sentence.
PRINTF_LIKE(2) bool fail(Error *error, const char *format, ...);

// A growing string. Start from {0}, and free() `chars`, which is NULL until the
// first addition and ends in a NUL from then on.
typedef struct {
    char *chars;
    size_t length, capacity;
} Text;

void text_append(Text *text, const char *bytes, size_t size);
PRINTF_LIKE(2) void text_add(Text *text, const char *format, ...);

void text_add_list(Text *text, const char *format, va_list arguments);

// A formatted string to free().
PRINTF_LIKE(1) char *text_format(const char *format, ...);

// "a, b or c", to free().
char *text_alternatives(const char *const words[], int count);

// A copy to free(). NULL stays NULL.
char *text_copy(const char *text);

// Copies as much as fits, with '?' for each control character or broken byte,
// so that text from outside is safe on a terminal or in a log.
void text_clean(char *out, size_t size, const char *text);

// Compares without regard to ASCII letter case.
bool text_matches(const char *a, const char *b);

bool text_starts_with(const char *text, const char *start);

// Some editors put it first in a file.
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { UTF8_BROKEN = -1 };

// Reads a code point and moves past it, or past one byte if it is UTF8_BROKEN.
// Returns 0 at the end, and stays there.
int32_t utf8_next(const char **text);

// Writes 1 to 4 bytes and a NUL, and returns how many bytes.
int utf8_put(char out[5], int32_t code);

// For the Latin-1, Greek and Cyrillic alphabets. Any other code comes back as it is.
int32_t letter_upper(int32_t code);
int32_t letter_lower(int32_t code);

// Control characters, and the invisible ones that reorder or break a line.
bool is_control_code(int32_t code);
