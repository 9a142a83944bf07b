// Writes the JSON that the page reads. `name` is NULL outside an object.
#pragma once

#include "base/text.h"

// `bracket` is '{' or '[' to open, and '}' or ']' to close.
void json_open(Text *json, const char *name, char bracket);
void json_close(Text *json, char bracket);

void json_string(Text *json, const char *name, const char *value);
void json_integer(Text *json, const char *name, int64_t value);
void json_flag(Text *json, const char *name, bool value);
