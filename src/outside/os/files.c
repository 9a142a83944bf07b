#include "os/files.h"
#include "os/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
    int fd = disk_open(path, O_RDONLY, 0);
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

// Returns the descriptor, or -1 with errno set.
static int open_new(const char *stem, const char *ending, Path *path) {
    for (int number = 1;; number++) {
        Error unused;
        errno = ENAMETOOLONG;
        if (number == 1 ? !path_format(path, &unused, "%s%s", stem, ending)
                        : !path_format(path, &unused, "%s-%d%s", stem, number, ending))
            return -1;
        int fd = disk_open(path->text, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (fd >= 0 || errno != EEXIST)
            return fd;
    }
}

// Returns an errno, or 0.
static int replace(const char *path, const char *bytes, size_t size) {
    // Renaming would get round a file's being read-only.
    if (access(path, F_OK) == 0 && access(path, W_OK) != 0)
        return errno;
    Path draft;
    int fd = open_new(path, ".tmp", &draft);
    if (fd < 0)
        return errno;
    disk_copy_mode(path, fd);
    int code = write_all(fd, bytes, size);
    if (!code && !disk_sync(fd))
        code = errno;
    if (close(fd) != 0 && !code)
        code = errno;
    if (!code && !disk_rename(draft.text, path))
        code = errno;
    if (code)
        unlink(draft.text);
    else
        sync_folder_of(path);
    return code;
}

bool file_write(const char *path, const char *bytes, size_t size, Error *error) {
    Path target;
    if (!path_format(&target, error, "%s", path))
        return false;
    int code = disk_is_stream(path)         ? disk_write_stream(path, bytes, size)
               : disk_follow_links(&target) ? replace(target.text, bytes, size)
                                            : errno;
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
    int fd = disk_open(path, O_WRONLY | O_CREAT, 0600);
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

bool file_is_empty(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0;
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
        Path path;
        if (file->d_name[0] != '.' &&
            path_format(&path, &(Error){0}, "%s/%s", folder, file->d_name) &&
            file_is_ordinary(path.text))
            take(file->d_name, context);
    }
    closedir(files);
}

bool file_move(const char *from, const char *to, Error *error) {
    if (!disk_rename(from, to))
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
    if (!disk_make_folder(folder.text) && errno != EEXIST)
        return fail(error, "cannot save in %.300s: %s", folder.text, strerror(errno));
    sync_folder_of(folder.text);
    return true;
}
