#include "os/windows/win32.h"

#include <knownfolders.h>
#include <shlobj.h>
#include <stdlib.h>
#include <string.h>

const char path_separator = '\\';

bool path_absolute(Path *absolute, const char *path, Error *error) {
    Path full;
    return path_format(absolute, error, "%s",
                       _fullpath(full.text, path, sizeof full.text) ? full.text : path);
}

static bool known_folder(Path *path, const KNOWNFOLDERID *id) {
    wchar_t *wide = NULL;
    bool is_known = SUCCEEDED(SHGetKnownFolderPath(id, 0, NULL, &wide)) && win32_narrow(path, wide);
    CoTaskMemFree(wide);
    return is_known;
}

// Wine's GetEnvironmentVariableA() cuts short what is not ASCII.
static bool variable(Path *path, const wchar_t *name) {
    const wchar_t *value = _wgetenv(name);
    return value && *value && win32_narrow(path, value);
}

static bool no_folder(Error *error, const char *name) {
    return fail(error, "cannot save without a home folder; set %s", name);
}

bool data_path(Path *path, const char *name, Error *error) {
    if (!variable(path, L"APPDATA") && !known_folder(path, &FOLDERID_RoamingAppData))
        return no_folder(error, "APPDATA");
    return path_format(path, error, "%s/snake/%s", path->text, name);
}

bool config_path(Path *path, Error *error) {
    return data_path(path, "config.ini", error);
}

// Windows has no ~, but people know their own folders by name.
Path path_for_people(const char *path) {
    Path home, written;
    size_t length = variable(&home, L"USERPROFILE") ? strlen(home.text) : 0;
    bool is_at_home =
        length > 0 && strncmp(path, home.text, length) == 0 && path[length] == path_separator;
    text_clean(written.text, sizeof written.text, is_at_home ? path + length + 1 : path);
    return written;
}

bool downloads_path(Path *path, Error *error) {
    return known_folder(path, &FOLDERID_Downloads) || variable(path, L"USERPROFILE") ||
           no_folder(error, "USERPROFILE");
}
