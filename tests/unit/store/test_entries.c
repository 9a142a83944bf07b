#include "unit.h"

#include "store/entries.h"

#include <stdio.h>
#include <string.h>

enum { GAMES = 300, PAGE = 7 };

// The naive model: each table is a sorted list.
typedef struct {
    const char *key;
    Entry entries[GAMES];
    uint64_t fingerprints[GAMES];
    int count;
} Table;

static bool stays_above(const Entry *old, const Entry *entry) {
    if (old->time_ms || entry->time_ms)
        return old->time_ms && (!entry->time_ms || old->time_ms <= entry->time_ms);
    return old->points != entry->points ? old->points > entry->points : old->ticks <= entry->ticks;
}

static int insert_sorted(Table *table, Entry entry, uint64_t fingerprint) {
    int at = table->count++;
    for (; at > 0; at--) {
        const Entry *above = &table->entries[at - 1];
        if (stays_above(above, &entry))
            break;
        table->entries[at] = *above;
        table->fingerprints[at] = table->fingerprints[at - 1];
    }
    table->entries[at] = entry;
    table->fingerprints[at] = fingerprint;
    return at;
}

static void add_game(Database *db, Table *table, uint32_t *seed, uint64_t fingerprint) {
    // Few values, for many ties, and those at both ends of their range.
    static const int points[] = {0, 1, 2, 10, 655360};
    static const uint32_t ticks[] = {0, 1, 2, 300, MAX_REPLAY_TICKS};
    static const int64_t times[] = {0, 0, 0, 0, 10, 5000, UINT32_MAX};
    Submission game = {.fingerprint = fingerprint, .name = "Ann", .replay = "text"};
    snprintf(game.table, sizeof game.table, "%s", table->key);
    game.points = points[roll(seed, COUNT_OF(points))];
    game.ticks = ticks[roll(seed, COUNT_OF(ticks))];
    game.time_ms = times[roll(seed, COUNT_OF(times))];
    Entry entry;
    assert_true(entries_add(db, &game, &entry));
    assert_true(entry.points == game.points && entry.ticks == game.ticks &&
                entry.time_ms == game.time_ms);
    assert_int_equal(entry.rank, insert_sorted(table, entry, fingerprint) + 1);
}

static void remove_game(Database *db, Table *table, int at) {
    assert_true(entries_remove(db, table->entries[at].id));
    assert_false(entries_remove(db, table->entries[at].id));
    for (table->count--; at < table->count; at++) {
        table->entries[at] = table->entries[at + 1];
        table->fingerprints[at] = table->fingerprints[at + 1];
    }
}

static void check_every_place(Database *db, const Table *table) {
    for (int offset = 0; offset <= table->count + 1; offset++) {
        Entry page[PAGE], again;
        int count = entries_page(db, table->key, offset, PAGE, page);
        assert_int_equal(count, CLAMP(table->count - offset, 0, PAGE));
        for (int i = 0; i < count; i++) {
            assert_int_equal(page[i].id, table->entries[offset + i].id);
            assert_int_equal(page[i].points, table->entries[offset + i].points);
            assert_int_equal(page[i].rank, offset + i + 1);
        }
        if (count == 0)
            continue;
        Submission game = {.fingerprint = table->fingerprints[offset], .name = "Bob"};
        assert_false(entries_add(db, &game, &again));
        assert_int_equal(again.rank, offset + 1);
        assert_string_equal(again.name, "Ann");
    }
}

TEST(ranks_and_pages_agree_with_a_sorted_list) {
    static Table tables[] = {{.key = "one"}, {.key = "two"}};
    Database db;
    assert_true(database_open(&db, ":memory:", &entries_schema, 0));
    uint32_t seed = 1;
    database_begin(&db, TO_WRITE);
    for (int i = 0; i < GAMES; i++) {
        Table *table = &tables[roll(&seed, 2)];
        add_game(&db, table, &seed, UINT64_MAX - (uint64_t)i);
        if (roll(&seed, 4) == 0)
            remove_game(&db, table, roll(&seed, table->count));
        if (i % 50 == 49)
            check_every_place(&db, table);
    }
    assert_int_equal(entries_page(&db, "three", 0, 1, &(Entry){0}), 0);
    assert_true(database_end(&db));
    database_close(&db);
}

RUN_TESTS(CASE(ranks_and_pages_agree_with_a_sorted_list))
