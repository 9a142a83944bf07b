#include "os/windows/launch.h"

#include "base/memory.h"

#include <stdlib.h>

enum { STREAM_COUNT = 3 };

// Backslashes are doubled only where a quote follows them.
static void add_quoted(Text *line, const char *word) {
    text_add(line, line->length ? " \"" : "\"");
    for (int slashes = 0;; word++) {
        for (int i = 0; (*word == '"' || !*word) && i < slashes; i++)
            text_add(line, "\\");
        if (!*word)
            break;
        slashes = *word == '\\' ? slashes + 1 : 0;
        text_add(line, *word == '"' ? "\\%c" : "%c", *word);
    }
    text_add(line, "\"");
}

char *launch_line(const char *const arguments[]) {
    Text line = {0};
    for (; *arguments; arguments++)
        add_quoted(&line, *arguments);
    return line.chars;
}

// Without the list, a child would get the pipes of another that is being started at the same time.
static bool create(const char *program, char *line, HANDLE streams[STREAM_COUNT], DWORD flags,
                   PROCESS_INFORMATION *child) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXA startup = {.StartupInfo = {.cb = sizeof startup,
                                              .dwFlags = STARTF_USESTDHANDLES,
                                              .hStdInput = streams[0],
                                              .hStdOutput = streams[1],
                                              .hStdError = streams[2]},
                              .lpAttributeList = allocate(1, size)};
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              streams, STREAM_COUNT * sizeof(HANDLE), NULL, NULL);
    bool created =
        CreateProcessA(program, line, NULL, NULL, TRUE, flags | EXTENDED_STARTUPINFO_PRESENT, NULL,
                       NULL, &startup.StartupInfo, child) ||
        win32_set_errno();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    free(startup.lpAttributeList);
    return created;
}

static HANDLE confine(HANDLE child) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObjectA(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, child);
    return job;
}

bool launch(Process *process, const char *program, char *line, const HANDLE streams[3],
            DWORD flags) {
    HANDLE self = GetCurrentProcess(), heritable[STREAM_COUNT] = {0};
    for (int i = 0; i < STREAM_COUNT; i++)
        DuplicateHandle(self, streams[i], self, &heritable[i], 0, TRUE, DUPLICATE_SAME_ACCESS);
    PROCESS_INFORMATION child;
    // It must start nothing before it is in the job.
    bool created = create(program, line, heritable, flags | CREATE_SUSPENDED, &child);
    for (int i = 0; i < STREAM_COUNT; i++)
        CloseHandle(heritable[i]);
    if (!created)
        return false;
    process->child = (intptr_t)child.hProcess;
    process->lifeline = (intptr_t)confine(child.hProcess);
    ResumeThread(child.hThread);
    CloseHandle(child.hThread);
    return true;
}
