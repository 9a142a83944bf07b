#include "library/level_source.h"

#include "formats/campaign.h"
#include "formats/level_file.h"
#include "formats/share.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool read_link(Level *level, const char *link, Error *error) {
    Replay replay = {0};
    Shared shared = share_read(share_fragment(link), &replay, level, error);
    if (shared != SHARED_REPLAY)
        return shared == SHARED_LEVEL;
    replay_release(&replay);
    return fail(error, "this link holds a replay, not a level");
}

// Closes the file.
static bool read_file(Level *level, FILE *file, const char *path, Error *error) {
    const char *slash = strrchr(path, '/');
    char *bytes = allocate(MAX_LEVEL_BYTES + 2, 1);
    size_t size = fread(bytes, 1, MAX_LEVEL_BYTES + 1, file);
    int fault = ferror(file) ? errno : 0;
    fclose(file);
    bool sound = fault ? fail(error, "%s", strerror(fault))
                 : size > MAX_LEVEL_BYTES
                     ? fail(error, "it is too large; the limit is %d KB", MAX_LEVEL_BYTES / 1024)
                     : level_read(level, bytes, size, slash ? slash + 1 : path, error);
    free(bytes);
    return sound || fail(error, "%.200s: %s", path, error->text);
}

bool level_find(Level *level, const char *name, Error *error) {
    int index = campaign_find(name);
    if (index >= 0) {
        campaign_level(level, index);
        return true;
    }
    FILE *file = fopen(name, "rb");
    int fault = errno;
    if (file)
        return read_file(level, file, name, error);
    if (share_fragment(name))
        return read_link(level, name, error);
    if (strpbrk(name, "./"))
        return fail(error, "%.200s: %s", name, strerror(fault));
    return fail(error,
                "'%.40s' is not a level; use a file, a number from 1 to %d "
                "or a name from snake --help",
                name, campaign_count());
}
