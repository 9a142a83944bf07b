#include "host/load.h"

#include "formats/level_file.h"
#include "os/files.h"

#include <stdlib.h>

bool load_level(Level *level, const char *path, Error *error) {
    Text text = {0};
    if (!file_read(path, MAX_LEVEL_BYTES, &text, error))
        return false;
    bool sound = level_read(level, text.chars, text.length, path_name(path), error);
    free(text.chars);
    return sound || fail(error, "%.200s: %s", path_name(path), error->text);
}

bool load_replay(Replay *replay, const char *path, Error *error) {
    Text text = {0};
    if (!file_read(path, MAX_REPLAY_BYTES, &text, error))
        return false;
    bool sound = replay_read(replay, text.chars, text.length, error) == REPLAY_SOUND;
    free(text.chars);
    return sound || fail(error, "%.200s: %s", path, error->text);
}
