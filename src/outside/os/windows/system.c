#include "os/system.h"

#include "os/windows/win32.h"

#include <bcrypt.h>

#include <stdlib.h>

bool system_has_display(void) {
    return true;
}

int system_core_count(void) {
    return (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

// Windows lists them as "pt-BR", each with a NUL after it.
const char *system_languages(void) {
    static char list[256];
    wchar_t names[sizeof list] = L"";
    ULONG count = 0, size = sizeof list;
    if (!GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names, &size))
        return "";
    for (ULONG i = 0; i + 2 < size; i++)
        list[i] = (char)(names[i] == '-' ? '_' : names[i] ? names[i] : ':');
    return list;
}

void system_random(void *bytes, size_t size) {
    if (BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0)
        abort(); // nothing weaker would do
}

// Its heap does so by itself.
void system_return_freed_memory(void) {
}

void system_give_way(void) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}
