#include "host/load.h"

#include "formats/level_file.h"
#include "formats/share.h"
#include "os/files.h"

#include <stdlib.h>

bool names_a_link(const char *path) {
    return share_fragment(path) && !file_is_ordinary(path);
}

static bool load_link(const char *link, Shared wanted, Replay *replay, Level *level, Error *error) {
    Shared shared = share_read(share_fragment(link), replay, level, error);
    if (shared == SHARED_REPLAY && wanted != shared)
        replay_release(replay);
    if (shared == SHARED_NOTHING || shared == wanted)
        return shared == wanted;
    return shared == SHARED_LEVEL ? fail(error, "this link holds a level, not a replay")
                                  : fail(error, "this link holds a replay, not a level");
}

bool load_level(Level *level, const char *path, Error *error) {
    if (names_a_link(path))
        return load_link(path, SHARED_LEVEL, &(Replay){0}, level, error);
    Text text = {0};
    if (!file_read(path, MAX_LEVEL_BYTES, &text, error))
        return false;
    bool sound = level_read(level, text.chars, text.length, path_name(path), error);
    free(text.chars);
    return sound || fail(error, "%.200s: %s", path_name(path), error->text);
}

bool load_replay(Replay *replay, const char *path, Error *error) {
    if (names_a_link(path))
        return load_link(path, SHARED_REPLAY, replay, &(Level){0}, error);
    Text text = {0};
    if (!file_read(path, MAX_REPLAY_BYTES, &text, error))
        return false;
    bool sound = replay_read(replay, text.chars, text.length, error) == REPLAY_SOUND;
    free(text.chars);
    return sound || fail(error, "%.200s: %s", path, error->text);
}
