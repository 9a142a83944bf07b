// By the XDG Base Directory rules.
#include "os/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char path_separator = '/';

bool path_absolute(Path *absolute, const char *path, Error *error) {
    if (path[0] == '/' || !getcwd(absolute->text, sizeof absolute->text))
        return path_format(absolute, error, "%s", path);
    return path_format(absolute, error, "%s/%s", absolute->text, path);
}

static bool xdg_path(Path *path, const char *variable, const char *fallback, const char *name,
                     Error *error) {
    const char *base = getenv(variable), *home = getenv("HOME");
    // The specification says to ignore a relative path.
    if (base && base[0] == '/')
        return path_format(path, error, "%s/snake/%s", base, name);
    if (home && home[0])
        return path_format(path, error, "%s/%s/snake/%s", home, fallback, name);
    return fail(error, "cannot save without a home folder; set HOME or %s", variable);
}

bool config_path(Path *path, Error *error) {
    return xdg_path(path, "XDG_CONFIG_HOME", ".config", "config.ini", error);
}

bool data_path(Path *path, const char *name, Error *error) {
    return xdg_path(path, "XDG_DATA_HOME", ".local/share", name, error);
}

bool downloads_path(Path *path, Error *error) {
    const char *chosen = getenv("XDG_DOWNLOAD_DIR"), *home = getenv("HOME");
    if (chosen && chosen[0] == '/')
        return path_format(path, error, "%s", chosen);
    if (!home || !home[0])
        return fail(error, "cannot save without a home folder; set HOME or %s", "XDG_DOWNLOAD_DIR");
    return (path_format(path, error, "%s/Downloads", home) && access(path->text, W_OK) == 0) ||
           path_format(path, error, "%s", home);
}

Path path_for_people(const char *path) {
    const char *home = getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    bool is_at_home = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    Path written;
    snprintf(written.text, sizeof written.text, is_at_home ? "~%s" : "%s",
             is_at_home ? path + length : path);
    return written;
}
