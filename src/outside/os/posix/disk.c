#include "os/disk.h"

#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, LOCK_RETRY_MS = 10 };

int disk_open(const char *path, int flags, int mode) {
    return open(path, flags | O_CLOEXEC | O_NOCTTY, mode);
}

bool disk_sync(int fd) {
    return fsync(fd) == 0;
}

static int open_folder_of(const char *path) {
    Path folder = path_folder(path);
    return open(folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

void sync_folder_of(const char *path) {
    int fd = open_folder_of(path);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

bool disk_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool disk_make_folder(const char *path) {
    return mkdir(path, 0700) == 0;
}

void disk_copy_mode(const char *path, int fd) {
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(fd, old.st_mode & 0777);
}

// Unlike realpath(), this also follows a link to a file that is yet to be made.
bool disk_follow_links(Path *path) {
    for (int i = 0; i < MAX_LINKS; i++) {
        Path target = {""}, folder = path_folder(path->text);
        if (readlink(path->text, target.text, sizeof target.text - 1) < 0)
            return true;
        errno = ENAMETOOLONG;
        if (target.text[0] == '/')
            *path = target;
        else if (!path_format(path, &(Error){0}, "%s/%s", folder.text, target.text))
            return false;
    }
    errno = ELOOP;
    return false;
}

static int write_through(const char *path, const char *bytes, size_t size) {
    // O_NONBLOCK is only so that a pipe with no reader is an error, not a hang.
    int fd = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return errno;
    int code = fcntl(fd, F_SETFL, O_APPEND) != 0 ? errno : write_all(fd, bytes, size);
    close(fd);
    return code;
}

// /dev/stdout may lead to an ordinary file, which must not be replaced under its writer.
static int standard_stream_at(const struct stat *file) {
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++) {
        struct stat stream;
        if (fstat(fd, &stream) == 0 && stream.st_dev == file->st_dev &&
            stream.st_ino == file->st_ino)
            return fd;
    }
    return -1;
}

bool disk_is_stream(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && (!S_ISREG(file.st_mode) || standard_stream_at(&file) >= 0);
}

int disk_write_stream(const char *path, const char *bytes, size_t size) {
    struct stat file;
    int fd = stat(path, &file) == 0 ? standard_stream_at(&file) : -1;
    return fd >= 0 ? write_all(fd, bytes, size) : write_through(path, bytes, size);
}

int lock_folder_of(const char *path) {
    int fd = open_folder_of(path);
    for (int waited = 0; fd >= 0 && waited < LOCK_PATIENCE_MS; waited += LOCK_RETRY_MS) {
        if (flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            break;
        poll(NULL, 0, LOCK_RETRY_MS);
    }
    return fd;
}

void unlock_folder(int lock) {
    if (lock >= 0)
        close(lock);
}
