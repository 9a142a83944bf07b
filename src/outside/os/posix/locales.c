#include "os/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

// By gettext's rules, except that the locale need not be installed.
const char *system_languages(void) {
    static char list[256];
    const char *locale = variable("LC_ALL");
    locale = *locale ? locale : variable("LC_MESSAGES");
    locale = *locale ? locale : variable("LANG");
    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0)
        return "";
    snprintf(list, sizeof list, "%s:%s", variable("LANGUAGE"), locale);
    return list;
}
