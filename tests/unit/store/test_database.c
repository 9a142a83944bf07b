#include "unit.h"

#include "store/games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const steps[] = {
    "CREATE TABLE t (a); INSERT INTO t VALUES (7)",
    "ALTER TABLE t ADD b DEFAULT 5",
    "DELETE FROM t; not SQL",
};

static char path[] = "/tmp/snake-test-XXXXXX";

static void start_afresh(void) {
    memset(path + strlen(path) - 6, 'X', 6);
    assert_int_equal(close(mkstemp(path)), 0);
}

static bool open_version(Database *db, int version) {
    return database_open(db, path, &(Schema){1234, "", steps, version}, 0);
}

static Fault fault_of_version(int version) {
    Database db;
    open_version(&db, version);
    database_close(&db);
    return db.fault;
}

TEST(migrations_keep_the_rows_and_a_failed_one_changes_nothing) {
    start_afresh();
    assert_int_equal(fault_of_version(1), FAULT_NONE);
    assert_int_not_equal(fault_of_version(3), FAULT_NONE);
    assert_int_equal(fault_of_version(1), FAULT_NONE);
    Database db;
    assert_true(open_version(&db, 2));
    assert_int_equal(database_run(&db, "SELECT a + b FROM t", NO_VALUES), 12);
    database_close(&db);
    assert_int_equal(fault_of_version(1), FAULT_NEWER);
    unlink(path);
}

TEST(a_database_of_another_kind_is_refused) {
    start_afresh();
    assert_int_equal(fault_of_version(1), FAULT_NONE);
    Database db;
    assert_false(database_open(&db, path, &games_schema, 0));
    assert_int_equal(db.fault, FAULT_DAMAGED);
    database_close(&db);
    unlink(path);
}

TEST(a_lock_is_a_fault_that_passes) {
    start_afresh();
    Database holder, db;
    assert_true(open_version(&holder, 1));
    assert_true(open_version(&db, 1));
    database_begin(&holder, TO_WRITE);
    database_run(&holder, "INSERT INTO t VALUES (1)", NO_VALUES);

    database_begin(&db, TO_WRITE);
    assert_false(database_end(&db));
    assert_int_equal(db.fault, FAULT_LOCKED);

    assert_true(database_end(&holder));
    database_begin(&db, TO_WRITE);
    assert_int_equal(database_run(&db, "SELECT count(*) FROM t", NO_VALUES), 2);
    assert_true(database_end(&db));
    database_close(&holder);
    database_close(&db);
    unlink(path);
}

static const Score sample = {
    .played_at = 5000000000,
    .name = "Zoë'); --",
    .table = "mode=rush",
    .level_name = "Two rooms",
    .level_hash = UINT64_MAX - 1,
    .mode = MODE_RUSH,
    .daily = 20260102,
    .by_program = true,
    .ranked = true,
    .status = STATUS_DEAD,
    .cause = CAUSE_SELF,
    .points = 101,
    .length = 106,
    .ticks = 4000,
    .duration_ms = 400000,
    .split_ms = {1, 2, 3},
    .send_to = UINT32_MAX,
    .uid = (INT64_C(1) << 53) - 1,
    .steered = STEERED_WITH_HELP,
    .streak_day = 20260102,
    .winner = WINNER_FIRST_SNAKE + 3,
    .winner_seat = SEAT_HARD,
};

static void assert_same(const Score *a, const Score *b) {
    assert_string_equal(a->name, b->name);
    assert_string_equal(a->table, b->table);
    assert_string_equal(a->level_name, b->level_name);
    assert_memory_equal(a->split_ms, b->split_ms, sizeof a->split_ms);
    assert_true(a->id == b->id && a->played_at == b->played_at && a->level_hash == b->level_hash);
    assert_true(a->mode == b->mode && a->daily == b->daily && a->by_program == b->by_program);
    assert_true(a->ranked == b->ranked && a->status == b->status && a->cause == b->cause);
    assert_true(a->points == b->points && a->length == b->length && a->ticks == b->ticks);
    assert_true(a->duration_ms == b->duration_ms && a->send_to == b->send_to);
    assert_true(a->uid == b->uid && a->steered == b->steered && a->streak_day == b->streak_day);
    assert_true(a->winner == b->winner && a->winner_seat == b->winner_seat);
}

TEST(a_score_comes_back_whole_and_only_it_is_updated) {
    Database db;
    assert_true(database_open(&db, ":memory:", &games_schema, 0));
    Score first = sample, second = sample;
    second.uid = 2;
    second.name[0] = '\0';
    games_add(&db, &first, "one");
    games_add(&db, &second, "two");
    games_add(&db, &second, "the same game again");
    assert_true(games_mark(&db, second.uid, 0, "Ann"));
    assert_false(games_mark(&db, 99, 0, "from another database"));
    snprintf(second.name, sizeof second.name, "Ann");
    second.send_to = 0;
    first.id = 1;
    second.id = 2;

    int count = 0;
    Score *scores = games_find(&db, &(ScoreQuery){FIND_RECENT, .limit = 9}, &count);
    assert_int_equal(count, 2);
    assert_same(&scores[1], &first);
    assert_same(&scores[0], &second);
    free(scores);
    char *replay = games_replay(&db, second.uid);
    assert_string_equal(replay, "two");
    free(replay);
    assert_null(games_replay(&db, 99));
    database_close(&db);
}

TEST(edited_rows_are_made_safe) {
    Database db;
    assert_true(database_open(&db, ":memory:", &games_schema, 0));
    games_add(&db, &sample, "");
    database_run(&db, "UPDATE scores SET mode = 99, cause = -1, name = char(27) || '[2J'",
                 NO_VALUES);
    int count = 0;
    Score *scores = games_find(&db, &(ScoreQuery){FIND_RECENT, .limit = 9}, &count);
    assert_true(count == 1 && scores->mode == MODE_CLASSIC && scores->cause == CAUSE_NONE);
    assert_string_equal(scores->name, "?[2J");
    free(scores);
    database_close(&db);
}

RUN_TESTS(CASE(migrations_keep_the_rows_and_a_failed_one_changes_nothing),
          CASE(a_database_of_another_kind_is_refused), CASE(a_lock_is_a_fault_that_passes),
          CASE(a_score_comes_back_whole_and_only_it_is_updated), CASE(edited_rows_are_made_safe))
