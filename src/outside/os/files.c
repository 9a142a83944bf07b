#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MAX_LINKS = 40, LOCK_TRIES = 200, LOCK_RETRY_NS = 10 * 1000 * 1000 };

static bool cannot_read(Error *error, const char *path, int code) {
    return fail(error, "cannot read %.300s: %s", path, strerror(code));
}

static bool cannot_save(Error *error, const char *path, int code) {
    return fail(error, "cannot save %.300s: %s", path, strerror(code));
}

bool file_is_missing(const char *path) {
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

int read_all(int fd, size_t limit, Text *text) {
    text_append(text, "", 0);
    while (text->length <= limit) {
        char block[8192];
        ssize_t count = read(fd, block, sizeof block);
        if (count == 0)
            return 0;
        if (count > 0)
            text_append(text, block, (size_t)count);
        else if (errno != EINTR)
            return errno;
    }
    return EFBIG;
}

int write_all(int fd, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(fd, bytes + done, size - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

bool file_read(const char *path, size_t limit, Text *text, Error *error) {
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return cannot_read(error, path, errno);
    int code = read_all(fd, limit, text);
    close(fd);
    if (!code)
        return true;
    free(text->chars);
    *text = (Text){0};
    if (code == EFBIG)
        return fail(error, "%.300s is too large; the limit is %zu KB", path, limit / 1024);
    return cannot_read(error, path, code);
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

// Unlike realpath(), this also follows a link to a file that is yet to be made.
static bool follow_links(Path *path, Error *error) {
    for (int i = 0; i < MAX_LINKS; i++) {
        Path target = {""}, folder = path_folder(path->text);
        if (readlink(path->text, target.text, sizeof target.text - 1) < 0)
            return true;
        if (target.text[0] == '/')
            *path = target;
        else if (!path_format(path, error, "%s/%s", folder.text, target.text))
            return false;
    }
    return cannot_save(error, path->text, ELOOP);
}

// Returns the descriptor, or -1 with errno set.
static int open_new(const char *stem, const char *ending, Path *path) {
    for (int number = 1;; number++) {
        Error unused;
        errno = ENAMETOOLONG;
        if (number == 1 ? !path_format(path, &unused, "%s%s", stem, ending)
                        : !path_format(path, &unused, "%s-%d%s", stem, number, ending))
            return -1;
        int fd = open(path->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (fd >= 0 || errno != EEXIST)
            return fd;
    }
}

// `old` is the file's status, if it exists. Returns an errno, or 0.
static int replace(const char *path, const struct stat *old, const char *bytes, size_t size) {
    // Renaming would get round a file's being read-only.
    if (old && access(path, W_OK) != 0)
        return errno;
    Path draft;
    int fd = open_new(path, ".tmp", &draft);
    if (fd < 0)
        return errno;
    if (old)
        fchmod(fd, old->st_mode & 0777);
    int code = write_all(fd, bytes, size);
    if (!code && fsync(fd) != 0)
        code = errno;
    if (close(fd) != 0 && !code)
        code = errno;
    if (!code && rename(draft.text, path) != 0)
        code = errno;
    if (code)
        unlink(draft.text);
    else
        sync_folder_of(path);
    return code;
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

bool file_write(const char *path, const char *bytes, size_t size, Error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    int stream = exists ? standard_stream_at(&old) : -1, code = 0;
    if (stream >= 0) {
        code = write_all(stream, bytes, size);
    } else if (exists && !S_ISREG(old.st_mode)) {
        code = write_through(path, bytes, size);
    } else {
        Path target;
        if (!path_format(&target, error, "%s", path) || !follow_links(&target, error))
            return false;
        code = replace(target.text, exists ? &old : NULL, bytes, size);
    }
    return !code || cannot_save(error, path, code);
}

bool file_reserve(const char *stem, const char *ending, Path *path, Error *error) {
    int fd = open_new(stem, ending, path);
    if (fd < 0)
        return fail(error, "cannot save %.300s%s: %s", stem, ending, strerror(errno));
    close(fd);
    return true;
}

bool file_write_private(const char *path, const char *bytes, size_t size, Error *error) {
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        return cannot_save(error, path, errno);
    close(fd);
    return file_write(path, bytes, size, error);
}

bool file_create(const char *stem, const char *ending, const char *text, Path *path, Error *error) {
    if (!make_folders_for(stem, error) || !file_reserve(stem, ending, path, error))
        return false;
    if (file_write(path->text, text, strlen(text), error))
        return true;
    unlink(path->text);
    return false;
}

bool file_remove(const char *path, Error *error) {
    if (file_is_missing(path))
        return true;
    if (unlink(path) != 0 && errno != ENOENT)
        return fail(error, "cannot remove %.300s: %s", path, strerror(errno));
    sync_folder_of(path);
    return true;
}

bool file_is_ordinary(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

int64_t file_written_at(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

void folder_each_file(const char *folder, void (*take)(const char *name, void *context),
                      void *context) {
    DIR *files = opendir(folder);
    if (!files)
        return;
    for (const struct dirent *file; (file = readdir(files));) {
        struct stat status;
        if (file->d_name[0] != '.' && fstatat(dirfd(files), file->d_name, &status, 0) == 0 &&
            S_ISREG(status.st_mode))
            take(file->d_name, context);
    }
    closedir(files);
}

bool file_move(const char *from, const char *to, Error *error) {
    if (rename(from, to) != 0)
        return fail(error, "cannot move %.300s: %s", from, strerror(errno));
    sync_folder_of(to);
    return true;
}

bool make_folders_for(const char *path, Error *error) {
    Path folder = path_folder(path);
    if (!file_is_missing(folder.text) || strcmp(folder.text, path) == 0)
        return true;
    if (!make_folders_for(folder.text, error))
        return false;
    if (mkdir(folder.text, 0700) != 0 && errno != EEXIST)
        return fail(error, "cannot save in %.300s: %s", folder.text, strerror(errno));
    sync_folder_of(folder.text);
    return true;
}

int lock_folder_of(const char *path) {
    int fd = open_folder_of(path);
    // The wait is bounded because the holder may have been stopped with Ctrl-Z.
    for (int i = 0; fd >= 0 && i < LOCK_TRIES; i++) {
        if (flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            break;
        nanosleep(&(struct timespec){.tv_nsec = LOCK_RETRY_NS}, NULL);
    }
    return fd;
}

void unlock_folder(int lock) {
    if (lock >= 0)
        close(lock);
}
