// Starting a program, for process.c alone.
#pragma once

#include "os/process.h"
#include "os/windows/win32.h"

// One line to free(), which the program's C library will split into these arguments again.
char *launch_line(const char *const arguments[]);

// Sets `child`, and as `lifeline` a job that holds it and all that it starts, and ends them when it
// is closed. They inherit no handles but `streams`. Sets errno on failure.
bool launch(Process *process, const char *program, char *line, const HANDLE streams[3],
            DWORD flags);
