#include "scratch.h"
#include "unit.h"

#include "host/storage.h"
#include "os/files.h"
#include "store/games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DATA ".local/share/snake/"

// What the reply points to lasts until the next call.
static Reply ask(Request request) {
    static Job job;
    Storage storage = {.deadline = TIME_NEVER};
    free(job.memory);
    job = (Job){.request = request, .context = &storage};
    (request_uses_scores(request.kind) ? serve_scores : serve_file)(&job, &storage);
    return job.reply;
}

static Reply write_note(const char *expected, const char *text) {
    return ask((Request){.kind = REQUEST_WRITE_NOTE,
                         .key = (char *)"game-1",
                         .expected = (char *)expected,
                         .text = (char *)text});
}

TEST(a_note_is_written_only_over_what_its_writer_has_seen) {
    enter_scratch();
    assert_int_equal(ask((Request){.kind = REQUEST_LIST_NOTES}).count, 0);
    assert_true(file_is_missing(".local"));

    assert_false(write_note(NULL, "early").failed);
    assert_true(write_note(NULL, "other").taken);
    assert_false(write_note("early", "late").failed);
    assert_true(write_note("early", NULL).taken);
    assert_string_equal(get_file(DATA "kept/game-1.txt"), "late");

    assert_false(write_note("late", NULL).failed);
    assert_true(write_note("late", "again").taken);
    assert_true(file_is_missing(DATA "kept/game-1.txt"));
}

TEST(the_first_release_s_game_is_listed_among_the_notes) {
    enter_scratch();
    put_file(DATA "suspended.replay", "old");
    write_note(NULL, "new");
    Reply reply = ask((Request){.kind = REQUEST_LIST_NOTES});
    assert_int_equal(reply.count, 2);
    assert_string_equal(reply.notes[0].text, "old");
    assert_string_equal(reply.notes[1].key, "game-1");
}

enum { GAMES = 300, PAGE = 4096 };

static long store_many_games(void) {
    Database db;
    put_file(DATA "scores.db", "");
    assert_true(database_open(&db, DATA "scores.db",
                              &(Schema){games_schema.application_id, "PRAGMA synchronous = OFF",
                                        games_schema.migrations, games_schema.version},
                              0));
    static Replay replay;
    rules_settle(&replay.rules);
    Game *game = game_create(&replay.rules, replay.seed);
    replay.outcome = game_outcome(game);
    game_destroy(game);
    char *text = replay_write(&replay);
    for (int i = 1; i <= GAMES; i++)
        games_add(&db, &(Score){.uid = i, .table = "mode=rush", .ranked = true, .points = i}, text);
    free(text);
    long pages = (long)database_run(&db, "PRAGMA page_count", NO_VALUES);
    database_close(&db);
    return pages;
}

// Wherever the damage is, it costs no more games than one page holds.
TEST(a_damaged_page_costs_only_its_own_games) {
    int rescues = 0;
    for (long page = 1, pages = 2; page < pages; page += 4) {
        enter_scratch();
        pages = store_many_games();
        FILE *file = fopen(DATA "scores.db", "r+b");
        assert_non_null(file);
        assert_int_equal(fseek(file, page * PAGE, SEEK_SET), 0);
        assert_int_equal(fwrite((char[8]){0}, 8, 1, file), 1);
        assert_int_equal(fclose(file), 0);

        Error said = {0};
        for (int uid = 1; uid <= GAMES && !said.text[0]; uid += 20) {
            Reply reply = ask((Request){.kind = REQUEST_LOAD_REPLAY, .id = uid});
            said = reply.message;
        }
        Reply reply =
            ask((Request){.kind = REQUEST_FIND_SCORES, .query = {FIND_RECENT, .limit = GAMES}});
        assert_false(reply.failed);
        assert_in_range(reply.count, GAMES - 80, GAMES);
        if (!file_is_missing(DATA "scores.db.damaged") && strstr(said.text, "rescued")) {
            char *count = text_format(" %d games were rescued", reply.count);
            assert_contains(said.text, count);
            free(count);
            rescues++;
        }
    }
    assert_true(rescues > 3);
}

RUN_TESTS(CASE(a_note_is_written_only_over_what_its_writer_has_seen),
          CASE(the_first_release_s_game_is_listed_among_the_notes),
          CASE(a_damaged_page_costs_only_its_own_games))
