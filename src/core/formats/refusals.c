#include "formats/refusals.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// Each has at most one %s.
static const char *const known[] = {
    N_("someone holds the name %s; choose another, or use their secret"),
    N_("that name looks just like %s, which is listed; choose another"),
    N_("this game is already listed under another name"),
    N_("this game begins turn for turn as one under another name does"),
    N_("this is the daily game of %s, and that day has not come; check your clock"),
    N_("too many submissions; try again in %s s"),
    N_("the server is busy with long replays; try again soon"),
    N_("the leaderboard is out of order: %s"),
    N_("there is no such entry"),
    N_("that entry was not sent with this secret"),
    // The browser says this one for the server.
    N_("a proxy or another server answered with status %s in place of the leaderboard"),
};

// What stands for the %s, to free(). NULL if the message does not match.
static char *match(const char *pattern, const char *message) {
    size_t before = strcspn(pattern, "%"), length = strlen(message);
    if (!pattern[before])
        return strcmp(pattern, message) == 0 ? text_copy("") : NULL;
    const char *end = pattern + before + strlen("%s");
    size_t after = strlen(end);
    if (length < before + after || strncmp(message, pattern, before) != 0 ||
        strcmp(message + length - after, end) != 0)
        return NULL;
    return text_format("%.*s", (int)(length - before - after), message + before);
}

void refusal_translate(Error *translated, const char *message) {
    text_clean(translated->text, sizeof translated->text, message);
    // Its own words would tell the player to update.
    if (strstr(message, "this replay is from a newer version of Snake"))
        fail(translated, "it runs an older Snake, which cannot check this game");
    for (int i = 0; i < COUNT_OF(known); i++) {
        char *value = match(known[i], message);
        if (value)
            fail(translated, known[i], value);
        free(value);
    }
}
