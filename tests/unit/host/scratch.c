#include "scratch.h"

#include "unit.h"

#include "os/files.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char root[] = "/tmp/snake-test-XXXXXX";

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_root(void) {
    nftw(root, remove_one, 16, FTW_DEPTH | FTW_PHYS);
}

void enter_scratch(void) {
    static int count;
    if (count++ == 0)
        assert_true(mkdtemp(root) && atexit(remove_root) == 0);
    char folder[64];
    snprintf(folder, sizeof folder, "%s/%d", root, count);
    assert_true(mkdir(folder, 0700) == 0 && chdir(folder) == 0);
    setenv("HOME", folder, 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
}

void put_file(const char *path, const char *text) {
    Error error;
    assert_true(make_folders_for(path, &error) && file_write(path, text, strlen(text), &error));
}

const char *get_file(const char *path) {
    static Text text;
    Error error;
    free(text.chars);
    text = (Text){0};
    assert_true(file_read(path, 1 << 20, &text, &error));
    return text.chars;
}
