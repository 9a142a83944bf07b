#include "os/paths.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool path_format(Path *path, Error *error, const char *format, ...) {
    Path made;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof made.text)
        return fail(error, "the path '%.40s...' is too long", made.text);
    for (char *slash = made.text; (slash = strchr(slash, '/')) != NULL;)
        *slash++ = path_separator;
    *path = made;
    return true;
}

Path path_folder(const char *path) {
    Path folder = {"."};
    int length = (int)(path_name(path) - path);
    if (length > 0)
        snprintf(folder.text, sizeof folder.text, "%.*s", MAX(length - 1, 1), path);
    return folder;
}

const char *path_name(const char *path) {
    const char *name = path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == path_separator)
            name = at + 1;
    return name;
}
