#include "host/load.h"

#include "formats/level_file.h"
#include "os/files.h"

#include <stdlib.h>

bool names_a_link(const char *path) {
    return share_fragment(path) && !file_is_ordinary(path);
}

// `wanted` is SHARED_NOTHING if either will do.
static Shared load_link(const char *link, Shared wanted, Replay *replay, Level *level,
                        Error *error) {
    Shared shared = share_read(share_fragment(link), replay, level, error);
    if (!shared || !wanted || shared == wanted)
        return shared;
    if (shared == SHARED_REPLAY)
        replay_release(replay);
    fail(error, shared == SHARED_LEVEL ? "this link holds a level, not a replay"
                                       : "this link holds a replay, not a level");
    return SHARED_NOTHING;
}

static Shared load(const char *path, Shared wanted, Replay *replay, Level *level, Error *error) {
    if (names_a_link(path))
        return load_link(path, wanted, replay, level, error);
    Text text = {0};
    if (!file_read(path, wanted == SHARED_LEVEL ? MAX_LEVEL_BYTES : MAX_REPLAY_BYTES, &text, error))
        return SHARED_NOTHING;
    bool is_replay = wanted ? wanted == SHARED_REPLAY : replay_is(text.chars);
    bool sound = is_replay ? replay_read(replay, text.chars, text.length, error) == REPLAY_SOUND
                           : level_read(level, text.chars, text.length, path_name(path), error);
    free(text.chars);
    if (sound)
        return is_replay ? SHARED_REPLAY : SHARED_LEVEL;
    fail(error, "%.200s: %s", is_replay ? path : path_name(path), error->text);
    return SHARED_NOTHING;
}

bool load_level(Level *level, const char *path, Error *error) {
    return load(path, SHARED_LEVEL, &(Replay){0}, level, error);
}

bool load_replay(Replay *replay, const char *path, Error *error) {
    return load(path, SHARED_REPLAY, replay, &(Level){0}, error);
}

Shared load_either(Replay *replay, Level *level, const char *path, Error *error) {
    return load(path, SHARED_NOTHING, replay, level, error);
}
