#include "scratch.h"
#include "unit.h"

#include "host/storage.h"
#include "os/files.h"

#include <stdio.h>
#include <stdlib.h>

#define SUSPENDED ".local/share/snake/suspended.replay"

// Returns the reply's text, or "(none)". It lasts until the next call.
static const char *ask(Storage *copy, RequestKind kind, const char *text) {
    static char reply[32];
    Job job = {.request = {.kind = kind, .text = (char *)text}};
    serve_file(&job, copy);
    assert_false(job.reply.failed);
    snprintf(reply, sizeof reply, "%s", job.reply.text ? job.reply.text : "(none)");
    free(job.memory);
    return reply;
}

TEST(a_copy_never_destroys_another_s_suspended_game) {
    enter_scratch();
    Storage one = {0}, other = {0};
    assert_string_equal(ask(&one, REQUEST_LOAD_SUSPENDED, NULL), "(none)");
    ask(&one, REQUEST_SAVE_SUSPENDED, NULL);
    assert_true(file_is_missing(".local"));

    ask(&one, REQUEST_SAVE_SUSPENDED, "early");
    assert_string_equal(ask(&one, REQUEST_SAVE_SUSPENDED, "late"), "(none)");
    assert_string_equal(ask(&other, REQUEST_SAVE_SUSPENDED, NULL), "(none)");
    assert_string_equal(ask(&other, REQUEST_SAVE_SUSPENDED, "other"), "late");
    ask(&one, REQUEST_SAVE_SUSPENDED, NULL);
    assert_string_equal(get_file(SUSPENDED), "other");

    assert_string_equal(ask(&one, REQUEST_LOAD_SUSPENDED, NULL), "other");
    ask(&one, REQUEST_SAVE_SUSPENDED, NULL);
    assert_true(file_is_missing(SUSPENDED));
    free(one.suspended);
    free(other.suspended);
}

RUN_TESTS(CASE(a_copy_never_destroys_another_s_suspended_game))
