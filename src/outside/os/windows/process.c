#include "os/process.h"

#include "os/files.h"
#include "os/signals.h"
#include "os/windows/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

// Even the state of the largest board fits in the pipe to a child.
enum { INPUT_BYTES = 1024 * 1024, OUTPUT_BYTES = 64 * 1024, KILLED = 137 };

char *process_find_helper(const char *name) {
    Path path;
    // The window is the program that players start.
    bool is_window = strcmp(name, "snake-window") == 0;
    bool is_found =
        win32_game_folder(&path) &&
        path_format(&path, &(Error){0}, is_window ? "%s/snake.exe" : "%s/libexec/snake/%s.exe",
                    path.text, name) &&
        file_is_ordinary(path.text);
    return is_found ? text_copy(path.text) : NULL;
}

// No program can take the place of another here, so this one waits.
void process_become(const char *const arguments[], Error *error) {
    Process process = {0};
    char *line = launch_line(arguments);
    bool started = launch(&process, arguments[0], line,
                          (HANDLE[]){win32_handle(0), win32_handle(1), win32_handle(2)}, 0);
    free(line);
    if (!started) {
        fail(error, "cannot run %.300s: %s", arguments[0], strerror(errno));
        return;
    }
    signals_start(NULL, NULL); // it hears Ctrl-C too, and may have a game to save first
    process_wait(&process, (int)INFINITE);
    exit(process.status);
}

int64_t process_own_id(void) {
    return GetCurrentProcessId();
}

bool process_is_gone(int64_t id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!process)
        return GetLastError() == ERROR_INVALID_PARAMETER;
    bool has_exited = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return has_exited;
}

static void close_once(int *fd) {
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static bool open_pipe(int *reader, int *writer, unsigned size) {
    int ends[2];
    if (_pipe(ends, size, _O_BINARY | _O_NOINHERIT) != 0)
        return false;
    *reader = ends[0];
    *writer = ends[1];
    return true;
}

// Takes the line.
static bool start(Process *process, const char *program, char *line, bool pipes_errors,
                  Error *error) {
    *process = (Process){.input = -1, .output = -1, .errors = -1};
    int fds[] = {-1, -1, -1};
    // In our console it must not hear Ctrl-C, and without one it must not open its own.
    DWORD flags = GetConsoleOutputCP() ? CREATE_NEW_PROCESS_GROUP : CREATE_NO_WINDOW;
    bool started = open_pipe(&fds[0], &process->input, INPUT_BYTES) &&
                   open_pipe(&process->output, &fds[1], OUTPUT_BYTES) &&
                   (!pipes_errors || open_pipe(&process->errors, &fds[2], OUTPUT_BYTES)) &&
                   launch(process, program, line,
                          (HANDLE[]){win32_handle(fds[0]), win32_handle(fds[1]),
                                     win32_handle(pipes_errors ? fds[2] : 2)},
                          flags);
    if (!started) {
        fail(error, "cannot start %s: %s", program, strerror(errno));
        process_end(process, 0);
    }
    for (int i = 0; i < 3; i++)
        close_once(&fds[i]);
    free(line);
    return started;
}

bool process_start(Process *process, const char *const arguments[], bool pipes_errors,
                   Error *error) {
    return start(process, arguments[0], launch_line(arguments), pipes_errors, error);
}

bool process_start_shell(Process *process, const char *command, bool pipes_errors, Error *error) {
    Path shell = {""};
    GetSystemDirectoryA(shell.text, sizeof shell.text);
    path_format(&shell, error, "%s/cmd.exe", shell.text);
    // With /s it takes off the outer quotes, and leaves the rest as it was typed.
    return start(process, shell.text, text_format("cmd /d /s /c \"%s\"", command), pipes_errors,
                 error);
}

void process_kill(const Process *process) {
    if (!process->child)
        return;
    TerminateJobObject((HANDLE)process->lifeline, KILLED);
    TerminateProcess((HANDLE)process->child, KILLED); // in case no job would take it
}

void process_close_input(Process *process) {
    close_once(&process->input);
}

bool process_wait(Process *process, int wait_ms) {
    HANDLE child = (HANDLE)process->child;
    if (child && WaitForSingleObject(child, (DWORD)wait_ms) != WAIT_TIMEOUT) {
        DWORD status = KILLED;
        GetExitCodeProcess(child, &status);
        CloseHandle(child);
        CloseHandle((HANDLE)process->lifeline);
        process->status = (int)status;
        process->child = process->lifeline = 0;
    }
    return !process->child;
}

void process_end(Process *process, int grace_ms) {
    process_close_input(process);
    process_wait(process, grace_ms);
    process_kill(process);
    process_wait(process, (int)INFINITE);
    close_once(&process->output);
    close_once(&process->errors);
}
