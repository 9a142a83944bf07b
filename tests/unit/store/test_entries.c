#include "unit.h"

#include "store/entries.h"

#include <stdio.h>
#include <string.h>

enum { GAMES = 300, PAGE = 7, NAMES = 40 };

// The naive model: each table is a sorted list.
typedef struct {
    const char *key;
    Entry entries[GAMES];
    int count;
} Table;

static bool stays_above(const Entry *old, const Entry *entry) {
    if (old->time_ms || entry->time_ms)
        return old->time_ms && (!entry->time_ms || old->time_ms <= entry->time_ms);
    return old->points != entry->points ? old->points > entry->points : old->ticks <= entry->ticks;
}

static int insert_sorted(Table *table, Entry entry) {
    int at = table->count++;
    for (; at > 0 && !stays_above(&table->entries[at - 1], &entry); at--)
        table->entries[at] = table->entries[at - 1];
    table->entries[at] = entry;
    return at;
}

static void keep_bests(Table *bests, const Table *all) {
    *bests = (Table){.key = all->key};
    for (const Entry *entry = all->entries; entry < all->entries + all->count; entry++) {
        bool is_first = true;
        for (const Entry *above = all->entries; above < entry; above++)
            is_first &= strcmp(above->name, entry->name) != 0;
        if (is_first)
            bests->entries[bests->count++] = *entry;
    }
}

static void add_game(Database *db, Table *table, uint32_t *seed, uint64_t fingerprint) {
    // Few values, for many ties, and those at both ends of their range.
    static const int points[] = {0, 1, 2, 10, 655360};
    static const uint32_t ticks[] = {0, 1, 2, 300, MAX_REPLAY_TICKS};
    static const int64_t times[] = {0, 0, 0, 0, 10, 5000, UINT32_MAX};
    Submission game = {.fingerprint = fingerprint, .replay = "text"};
    snprintf(game.table, sizeof game.table, "%s", table->key);
    snprintf(game.sender.name, NAME_SIZE, "player %d", roll(seed, NAMES));
    memcpy(game.sender.key, game.sender.name, NAME_SIZE);
    game.points = points[roll(seed, COUNT_OF(points))];
    game.ticks = ticks[roll(seed, COUNT_OF(ticks))];
    game.time_ms = times[roll(seed, COUNT_OF(times))];
    Entry entry, again;
    assert_int_equal(entries_add(db, &game, &entry), ENTRY_ADDED);
    assert_true(entry.points == game.points && entry.ticks == game.ticks &&
                entry.time_ms == game.time_ms);
    assert_int_equal(entry.rank, insert_sorted(table, entry) + 1);
    assert_int_equal(entries_add(db, &game, &again), ENTRY_KNOWN);
    assert_int_equal(again.id, entry.id);
}

static void remove_game(Database *db, Table *table, int at) {
    assert_int_equal(entries_remove(db, table->entries[at].id, ""), REMOVAL_NOT_THEIRS);
    assert_int_equal(entries_remove(db, table->entries[at].id, NULL), REMOVAL_DONE);
    assert_int_equal(entries_remove(db, table->entries[at].id, NULL), REMOVAL_NO_ENTRY);
    for (table->count--; at < table->count; at++)
        table->entries[at] = table->entries[at + 1];
}

static void check_every_place(Database *db, const Table *table, Among among) {
    for (int offset = 0; offset <= table->count + 1; offset++) {
        Entry page[PAGE], alone;
        int count = ranking_page(db, table->key, among, offset, PAGE, page);
        assert_int_equal(count, CLAMP(table->count - offset, 0, PAGE));
        for (int i = 0; i < count; i++) {
            assert_int_equal(page[i].id, table->entries[offset + i].id);
            assert_int_equal(page[i].points, table->entries[offset + i].points);
            assert_int_equal(page[i].rank, offset + i + 1);
        }
        if (count == 0)
            continue;
        assert_true(among == AMONG_ALL
                        ? ranking_entry(db, page->id, &alone)
                        : ranking_best_of(db, table->key, page->name, among, &alone));
        assert_true(alone.id == page->id && alone.rank == offset + 1);
    }
}

static void check_table(Database *db, const Table *table) {
    static Table bests;
    keep_bests(&bests, table);
    check_every_place(db, table, AMONG_ALL);
    check_every_place(db, &bests, AMONG_BESTS);
    TableSummary summaries[3];
    assert_int_equal(ranking_tables(db, 0, 3, summaries), 2);
    assert_int_equal(summaries[strcmp(summaries[0].table, table->key) != 0].names, bests.count);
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
            check_table(&db, table);
    }
    assert_int_equal(ranking_page(&db, "three", AMONG_BESTS, 0, 1, &(Entry){0}), 0);
    assert_true(database_end(&db));
    database_close(&db);
}

RUN_TESTS(CASE(ranks_and_pages_agree_with_a_sorted_list))
