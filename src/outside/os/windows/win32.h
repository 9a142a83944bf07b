// What the files of this folder share. The programs' manifest makes UTF-8 their code page, so
// the C library and the functions that end in A take and give our own strings.
#pragma once

#include "os/paths.h"

#include <windows.h>

// Sets errno from GetLastError(), and returns false.
bool win32_set_errno(void);

// The handle behind a descriptor, or INVALID_HANDLE_VALUE.
HANDLE win32_handle(int fd);

// The folder of snake.exe.
bool win32_game_folder(Path *folder);

// To free().
wchar_t *win32_widen(const char *text);

bool win32_narrow(Path *path, const wchar_t *wide);
