#include "formats/share.h"

#include "formats/level_file.h"
#include "formats/pack.h"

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

char *share_level(const Level *level) {
    return link_to("level", level_write(level));
}

static bool take_prefix(const char **text, const char *prefix) {
    if (!text_starts_with(*text, prefix))
        return false;
    *text += strlen(prefix);
    return true;
}

Shared share_read(const char *fragment, Replay *replay, Level *level, Error *error) {
    take_prefix(&fragment, "#");
    bool is_replay = take_prefix(&fragment, "replay");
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
