// Players' names, and the secret by which a leaderboard knows who holds one.
#pragma once

#include "base/text.h"

enum { MAX_NAME_CHARS = 24, NAME_SIZE = 4 * MAX_NAME_CHARS + 1 };

// 1 to 24 characters of any script. Something in it shows, and nothing in it is hidden.
bool check_name(const char *name, Error *error);

// The first release let a name hide characters, and its settings may hold such a name.
bool check_stored_name(const char *name, Error *error);

// Whether a character takes up room and draws nothing.
bool is_blank_code(int32_t code);

// Whether a character is not seen at all, though it may change how its neighbours are drawn.
bool is_hidden_code(int32_t code);

// A secret is this many hexadecimal digits, in lower case.
enum { SECRET_DIGITS = 24, SECRET_SIZE = SECRET_DIGITS + 1 };

// Reads one as a person copies it: in any case, with spaces or dashes, and with O for 0.
bool parse_secret(const char *text, char out[SECRET_SIZE], Error *error);
