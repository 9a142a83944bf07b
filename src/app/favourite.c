#include "app/favourite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *key_of(const char *setting) {
    return setting + strlen("custom_");
}

static bool read_part(Settings *settings, char *part, Error *error) {
    char *value = strchr(part, '=');
    if (value)
        *value++ = '\0';
    for (int i = 0; value && setting_of_custom(i); i++)
        if (text_matches(part, key_of(setting_of_custom(i))))
            return setting_read(settings, setting_of_custom(i), value, error);
    return fail(error, "'%.40s' is not part of a game; use one such as twists=wrap,dark", part);
}

bool favourite_read(CustomGame *game, const char *text, Error *error) {
    Settings settings = settings_default();
    bool is_empty = !*text || text_matches(text, "none"), is_sound = true;
    char *copy = text_copy(is_empty ? "" : text);
    for (char *rest = copy; is_sound && *(rest += strspn(rest, " \t"));) {
        char *part = rest;
        rest += strcspn(rest, " \t");
        if (*rest)
            *rest++ = '\0';
        is_sound = read_part(&settings, part, error);
    }
    free(copy);
    if (!is_empty && settings.custom.mode == 0)
        settings.custom.mode = 1 + MODE_CLASSIC;
    if (is_sound)
        *game = settings.custom;
    return is_sound;
}

void favourite_write(const CustomGame *game, char out[SETTING_TEXT_SIZE]) {
    Settings settings = {.custom = *game};
    Text text = {0};
    for (int i = 0; game->mode && setting_of_custom(i); i++) {
        char value[SETTING_TEXT_SIZE];
        setting_write(&settings, setting_of_custom(i), value);
        if (strcmp(value, "auto") != 0 && strcmp(value, "none") != 0)
            text_add(&text, "%s%s=%s", text.length ? " " : "", key_of(setting_of_custom(i)), value);
    }
    text_clean(out, SETTING_TEXT_SIZE, text.length ? text.chars : "none");
    free(text.chars);
}
