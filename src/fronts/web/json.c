#include "web/json.h"

#include <inttypes.h>
#include <string.h>

static void add(Text *json, const char *text) {
    text_append(json, text, strlen(text));
}

static void begin_value(Text *json, const char *name) {
    if (json->length > 0 && !strchr("{[", json->chars[json->length - 1]))
        add(json, ",");
    if (name)
        text_add(json, "\"%s\":", name);
}

void json_open(Text *json, const char *name, char bracket) {
    begin_value(json, name);
    text_append(json, &bracket, 1);
}

void json_close(Text *json, char bracket) {
    text_append(json, &bracket, 1);
}

void json_string(Text *json, const char *name, const char *value) {
    begin_value(json, name);
    add(json, "\"");
    for (const char *c = value; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == '"' || *c == '\\')
            text_add(json, "\\u%04x", (unsigned)*c);
        else
            text_append(json, c, 1);
    }
    add(json, "\"");
}

void json_integer(Text *json, const char *name, int64_t value) {
    begin_value(json, name);
    text_add(json, "%" PRId64, value);
}

void json_flag(Text *json, const char *name, bool value) {
    begin_value(json, name);
    add(json, value ? "true" : "false");
}
