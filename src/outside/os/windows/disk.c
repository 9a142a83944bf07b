#include "os/disk.h"

#include "os/files.h"
#include "os/windows/win32.h"

#include <ctype.h>
#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>

enum { RENAME_PATIENCE_MS = 1000, RENAME_RETRY_MS = 10 };

int disk_open(const char *path, int flags, int mode) {
    // A level may well be called "Con", but con.txt is the console.
    errno = EEXIST;
    if (flags & O_EXCL && disk_is_stream(path))
        return -1;
    return open(path, flags | O_BINARY | O_NOINHERIT, mode & 0600);
}

bool disk_sync(int fd) {
    return FlushFileBuffers(win32_handle(fd)) || win32_set_errno();
}

// disk_rename() has waited for the disk already.
void sync_folder_of(const char *path) {
    (void)path;
}

bool disk_rename(const char *from, const char *to) {
    // It fails while anything has either file open, as a virus scanner soon does.
    for (int waited = 0;; waited += RENAME_RETRY_MS) {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        win32_set_errno();
        if (errno != EACCES || waited >= RENAME_PATIENCE_MS)
            return false;
        Sleep(RENAME_RETRY_MS);
    }
}

bool disk_make_folder(const char *path) {
    return _mkdir(path) == 0;
}

// A file takes its permissions from its folder, and the user's own folders are private.
void disk_copy_mode(const char *path, int fd) {
    (void)path, (void)fd;
}

bool disk_follow_links(Path *path) {
    DWORD attributes = GetFileAttributesA(path->text);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return true;
    int fd = disk_open(path->text, O_RDONLY, 0);
    if (fd < 0)
        return false;
    bool is_known = GetFinalPathNameByHandleA(win32_handle(fd), path->text, sizeof path->text, 0) ||
                    win32_set_errno();
    close(fd);
    return is_known;
}

// NUL, CON and their like are in every folder.
bool disk_is_stream(const char *path) {
    Path full;
    return path_absolute(&full, path, &(Error){0}) && text_starts_with(full.text, "\\\\.\\");
}

int disk_write_stream(const char *path, const char *bytes, size_t size) {
    int fd = disk_open(path, O_WRONLY, 0);
    if (fd < 0)
        return errno;
    int code = write_all(fd, bytes, size);
    close(fd);
    return code;
}

// A folder cannot be locked, so a mutex is named after it. Windows frees that if its holder dies.
int lock_folder_of(const char *path) {
    Path name;
    if (!path_absolute(&name, path_folder(path).text, &(Error){0}))
        return -1;
    uint32_t hash = 2166136261U;
    for (const char *at = name.text; *at; at++)
        hash = (hash ^ (uint32_t)tolower((unsigned char)*at)) * 16777619U;
    path_format(&name, &(Error){0}, "snake folder %08x", hash);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name.text);
    if (!mutex)
        return -1;
    WaitForSingleObject(mutex, LOCK_PATIENCE_MS);
    return HandleToLong(mutex);
}

void unlock_folder(int lock) {
    if (lock >= 0) {
        ReleaseMutex(LongToHandle(lock));
        CloseHandle(LongToHandle(lock));
    }
}
