#include "os/paths.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool path_format(Path *path, Error *error, const char *format, ...) {
    Path made;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof made.text)
        return fail(error, "the path '%.40s...' is too long", made.text);
    *path = made;
    return true;
}

bool path_absolute(Path *absolute, const char *path, Error *error) {
    if (path[0] == '/' || !getcwd(absolute->text, sizeof absolute->text))
        return path_format(absolute, error, "%s", path);
    return path_format(absolute, error, "%s/%s", absolute->text, path);
}

Path path_folder(const char *path) {
    Path folder = {"."};
    int length = (int)(path_name(path) - path);
    if (length > 0)
        snprintf(folder.text, sizeof folder.text, "%.*s", MAX(length - 1, 1), path);
    return folder;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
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

Path path_for_people(const char *path) {
    const char *home = getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    bool is_at_home = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    Path written;
    snprintf(written.text, sizeof written.text, is_at_home ? "~%s" : "%s",
             is_at_home ? path + length : path);
    return written;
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
