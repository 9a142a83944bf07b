#include "os/windows/win32.h"

#include "base/memory.h"

#include <errno.h>
#include <io.h>

static int errno_of(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_BAD_EXE_FORMAT:
        return ENOEXEC;
    default:
        return EIO;
    }
}

bool win32_set_errno(void) {
    errno = errno_of(GetLastError());
    return false;
}

HANDLE win32_handle(int fd) {
    // A stream that the program was started without has -2.
    intptr_t handle = fd < 0 ? -1 : _get_osfhandle(fd);
    return (HANDLE)MAX(handle, -1);
}

bool win32_game_folder(Path *folder) {
    Path self;
    if (!GetModuleFileNameA(NULL, self.text, sizeof self.text))
        return false;
    *folder = path_folder(self.text);
    return true;
}

wchar_t *win32_widen(const char *text) {
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = allocate((size_t)count + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

bool win32_narrow(Path *path, const wchar_t *wide) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path->text, sizeof path->text, NULL, NULL) > 0;
}
