#include "formats/share.h"

#include "formats/level_file.h"
#include "formats/pack.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A link is its kind, its version, a '-', and the packed text of the file.
#define VERSION "1-"

static char *link_to(const char *kind, char *file) {
    Text link = {0};
    text_add(&link, "%s" VERSION, kind);
    pack(&link, file);
    free(file);
    return link.chars;
}

char *share_replay(const Replay *replay) {
    return link_to("replay", replay_write(replay));
}

char *share_challenge(const Replay *replay) {
    return link_to("beat", replay_write(replay));
}

char *share_level(const Level *level) {
    return link_to("level", level_write(level));
}

static bool take_prefix(const char **text, const char *prefix) {
    if (!text_starts_with(*text, prefix))
        return false;
    *text += strlen(prefix);
    return true;
}

// Reads one character, which may be spelt as '%' and two hexadecimal digits.
static char take_character(const char **text) {
    const char *at = *text;
    bool is_escape =
        at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
    *text += is_escape ? 3 : 1;
    return (char)(is_escape ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : at[0]);
}

// Mail and chat fold a link, add tracking after it, and take the punctuation around it for
// part of it. This keeps only its own symbols, to free(). The checksum tells if one was lost.
static char *bare_link(const char *fragment) {
    Text bare = {0};
    text_append(&bare, "", 0);
    while (*fragment && *fragment != '?' && *fragment != '&') {
        char c = take_character(&fragment);
        if (is_pack_symbol(c))
            text_append(&bare, &c, 1);
    }
    // Packed text ends in a letter or a digit.
    while (bare.length > 0 && strchr("-_", bare.chars[bare.length - 1]))
        bare.chars[--bare.length] = '\0';
    return bare.chars;
}

static Shared read_bare(const char *fragment, Replay *replay, Level *level, Error *error) {
    bool is_replay = take_prefix(&fragment, "replay") || take_prefix(&fragment, "beat");
    if (!is_replay && !take_prefix(&fragment, "level")) {
        fail(error, "this link holds neither a replay nor a level");
        return SHARED_NOTHING;
    }
    char *file = NULL;
    if (take_prefix(&fragment, VERSION)) {
        file = unpack(fragment, is_replay ? MAX_REPLAY_BYTES : MAX_LEVEL_BYTES);
    } else if (strtoul(fragment, NULL, 10) > 1) {
        fail(error, "this link is from a newer version of Snake; update to open it");
        return SHARED_NOTHING;
    }

    bool sound = false;
    if (!file)
        fail(error, "this link is cut short or altered; copy all of it");
    else if (is_replay)
        sound = replay_read(replay, file, strlen(file), error) == REPLAY_SOUND;
    else
        sound = level_read(level, file, strlen(file), NULL, error);
    free(file);
    return !sound ? SHARED_NOTHING : is_replay ? SHARED_REPLAY : SHARED_LEVEL;
}

Shared share_read(const char *fragment, Replay *replay, Level *level, Error *error) {
    char *bare = bare_link(fragment);
    Shared shared = read_bare(bare, replay, level, error);
    free(bare);
    return shared;
}

static bool begins_a_link(const char *text) {
    bool has_kind =
        take_prefix(&text, "replay") || take_prefix(&text, "beat") || take_prefix(&text, "level");
    size_t digits = strspn(text, "0123456789");
    return has_kind && digits > 0 && text[digits] == '-';
}

const char *share_fragment(const char *text) {
    const char *mark = strchr(text, '#');
    const char *fragment = mark ? mark + 1 : text + strspn(text, " \t\r\n<(\"'");
    return begins_a_link(fragment) ? fragment : NULL;
}

bool share_is_challenge(const char *fragment) {
    return text_starts_with(fragment + (*fragment == '#'), "beat");
}

char *share_url(const char *server, const char *fragment) {
    size_t length = strlen(server);
    return text_format("%s%s%s", server,
                       !length                     ? ""
                       : server[length - 1] == '/' ? "#"
                                                   : "/#",
                       fragment);
}
