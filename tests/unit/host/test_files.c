#include "scratch.h"
#include "unit.h"

#include "host/level_folder.h"
#include "host/load.h"
#include "os/files.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define GRID ">...\n....\n....\n....\n"
#define OWN ".local/share/snake/levels/"

static Error error;

TEST(paths_follow_xdg) {
    Path path;
    setenv("HOME", "/home/ann", 1);
    setenv("XDG_CONFIG_HOME", "/settings", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_true(config_path(&path, &error));
    assert_string_equal(path.text, "/settings/snake/config.ini");
    assert_true(data_path(&path, "x", &error));
    assert_string_equal(path.text, "/home/ann/.local/share/snake/x");
    unsetenv("HOME");
    assert_false(data_path(&path, "x", &error));
    assert_contains(error.text, "set HOME or XDG_DATA_HOME");
}

TEST(writing_keeps_a_link_and_a_mode) {
    enter_scratch();
    put_file("a/other", "");
    assert_true(symlink("real", "a/link") == 0 && symlink("a/link", "outer") == 0);
    put_file("outer", "first");
    assert_int_equal(chmod("a/real", 0640), 0);
    put_file("outer", "second");
    struct stat status;
    assert_true(lstat("outer", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(lstat("a/real", &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_string_equal(get_file("a/real"), "second");
}

TEST(a_failed_write_leaves_the_old_file_and_no_litter) {
    enter_scratch();
    put_file("file", "old");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    bool written = file_write("file", "too long", 8, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(written);
    assert_contains(error.text, "cannot save file: ");
    assert_string_equal(get_file("file"), "old");
    assert_true(file_is_missing("file.tmp"));
}

TEST(a_pipe_is_written_through_and_never_waited_for) {
    enter_scratch();
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_false(file_write("pipe", "x", 1, &error));
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    put_file("pipe", "text");
    char got[8] = "";
    assert_int_equal(read(reader, got, sizeof got), 4);
    assert_string_equal(got, "text");
    close(reader);
}

static void assert_created_as(const char *name, const char *file) {
    Path path;
    assert_true(levels_create(name, name, &path, &error));
    assert_contains(path.text, OWN);
    assert_string_equal(strstr(path.text, OWN) + strlen(OWN), file);
}

TEST(a_new_level_gets_a_safe_name_of_its_own) {
    enter_scratch();
    assert_created_as("Two Rooms!", "two-rooms.txt");
    assert_created_as("two  rooms", "two-rooms-2.txt");
    assert_created_as("../../.profile", "profile.txt");
    assert_created_as("-\x1b/", "level.txt");
    assert_created_as("蛇 1", "蛇-1.txt");
    assert_string_equal(get_file(OWN "two-rooms.txt"), "Two Rooms!");
}

TEST(levels_are_listed_by_group_in_natural_order) {
    enter_scratch();
    put_file(OWN "a.txt", "name: Maze 10\n" GRID);
    put_file(OWN "b.txt", "name: maze 9\n" GRID);
    put_file(OWN "b.txt~", GRID);
    put_file(OWN "broken.txt", "no grid");
    put_file(OWN "folder/inner.txt", GRID);
    put_file("one/games/nsnake/levels/x.nsnake", "");
    put_file("one/games/nsnake/levels/README", "");
    put_file("two/nsnake/levels/again.nsnake", "");
    put_file("two/gnome-nibbles/levels/y.gnl", "");
    Path roots;
    assert_true(path_format(&roots, &error, "%s/one::%s/two/", getenv("HOME"), getenv("HOME")));
    setenv("XDG_DATA_DIRS", roots.text, 1);

    int count = 0;
    LevelEntry *entries = levels_list(&count);
    Text list = {0};
    for (int i = 0; i < count; i++)
        text_add(&list, "%s/%s/%d ", entries[i].group, entries[i].name, entries[i].editable);
    assert_string_equal(list.chars, "Your levels/broken.txt/1 Your levels/maze 9/1 Your levels/"
                                    "Maze 10/1 nsnake/x.nsnake/0 GNOME Nibbles/y.gnl/0 ");
    Level level;
    assert_true(load_level(&level, entries[1].key, &error) && level.width == 4);
    assert_false(load_level(&level, entries[0].key, &error));
    assert_contains(error.text, "broken.txt: line 1");
    free(list.chars);
    free(entries);
}

RUN_TESTS(CASE(paths_follow_xdg), CASE(writing_keeps_a_link_and_a_mode),
          CASE(a_failed_write_leaves_the_old_file_and_no_litter),
          CASE(a_pipe_is_written_through_and_never_waited_for),
          CASE(a_new_level_gets_a_safe_name_of_its_own),
          CASE(levels_are_listed_by_group_in_natural_order))
