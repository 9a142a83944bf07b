#include "app/services/records.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Record *list; // oldest first
    size_t count, capacity;
    int64_t last_serial;
    void (*on_change)(App *app);
} Records;

static void release(void *state) {
    free(((Records *)state)->list);
}

static Records *records_of(App *app) {
    static const Module module = {sizeof(Records), release};
    return app_state(app, &module);
}

// Makes room for `count` records at `index`.
static Record *insert(Records *records, size_t index, size_t count) {
    records->list =
        reserve(records->list, &records->capacity, records->count + count, sizeof(Record));
    Record *first = records->list + index;
    memmove(first + count, first, (records->count - index) * sizeof *first);
    records->count += count;
    for (size_t i = 0; i < count; i++)
        first[i] = (Record){.serial = ++records->last_serial};
    return first;
}

static void take_scores(App *app, const Request *request, const Reply *reply) {
    app_report_storage(app, request, reply);
    if (!reply->failed && reply->count > 0) {
        // A game may have ended before a slow disk gave up the older ones.
        Record *records = insert(records_of(app), 0, (size_t)reply->count);
        for (int i = 0; i < reply->count; i++)
            records[i].score = reply->scores[i];
    }
    records_of(app)->on_change(app);
}

void records_load(App *app, void (*on_change)(App *app)) {
    records_of(app)->on_change = on_change;
    app_request(app, (Request){.kind = REQUEST_LOAD_SCORES}, take_scores);
}

Record *records_all(App *app, size_t *count) {
    *count = records_of(app)->count;
    return records_of(app)->list;
}

static void take_id(App *app, const Request *request, const Reply *reply) {
    app_report_storage(app, request, reply);
    Record *record = records_find(app, request->context);
    record->saving = false;
    record->score.id = reply->failed ? 0 : reply->id;
    if (record->score.send_to || strcmp(record->score.name, request->score.name) != 0)
        records_update(app, record);
    records_of(app)->on_change(app);
}

Record *records_add(App *app, const Replay *replay) {
    Record *record = insert(records_of(app), records_of(app)->count, 1);
    record->saving = true;
    record->score = score_of(replay);
    record->score.played_at = app_unix_time(app);
    memcpy(record->score.name, app_settings(app)->name, NAME_SIZE);
    app_request(app,
                (Request){.kind = REQUEST_SAVE_SCORE,
                          .context = record->serial,
                          .score = record->score,
                          .text = replay_write(replay)},
                take_id);
    return record;
}

void records_update(App *app, const Record *record) {
    if (record->score.id != 0)
        app_request(app, (Request){.kind = REQUEST_UPDATE_SCORE, .score = record->score},
                    app_report_storage);
}

Record *records_find(App *app, int64_t serial) {
    size_t total;
    Record *records = records_all(app, &total);
    for (size_t i = total; i-- > 0;)
        if (records[i].serial == serial)
            return &records[i];
    return NULL;
}

const Record *records_best(App *app, const char *table) {
    size_t total;
    const Record *records = records_all(app, &total);
    const Record *best = NULL;
    for (size_t i = 0; i < total; i++) {
        const Score *score = &records[i].score;
        if (score->ranked && (!best || score_beats(score, &best->score)) &&
            strcmp(score->table, table) == 0)
            best = &records[i];
    }
    return best;
}

int records_tables(App *app, const Record *bests[MAX_TABLES]) {
    size_t total;
    const Record *records = records_all(app, &total);
    int count = 0;
    for (size_t r = total; r-- > 0;) {
        const Record *record = &records[r];
        if (!record->score.ranked)
            continue;
        int i = 0;
        while (i < count && strcmp(bests[i]->score.table, record->score.table) != 0)
            i++;
        if (i == count && count < MAX_TABLES)
            bests[count++] = record;
        else if (i < count && score_beats(&record->score, &bests[i]->score))
            bests[i] = record;
    }
    return count;
}

int records_best_points(App *app, const Rules *rules) {
    Rules settled = *rules;
    rules_settle(&settled);
    char table[TABLE_KEY_SIZE];
    table_key(table, &settled, false);
    const Record *best = records_best(app, table);
    return best ? best->score.points : -1;
}

bool records_have_won(App *app, uint64_t level_hash) {
    size_t total;
    const Record *records = records_all(app, &total);
    for (size_t i = 0; i < total; i++) {
        const Score *score = &records[i].score;
        if (score->level_hash == level_hash && score->status == STATUS_WON && score->ranked &&
            !score->by_program)
            return true;
    }
    return false;
}

// A past day's game can be played later, but does not mend a streak. One that
// was begun just before midnight counts.
static bool played_daily(App *app, int64_t during) {
    size_t total;
    const Record *records = records_all(app, &total);
    Date date = date_at(during);
    int64_t deadline = (during / DAY_SECONDS + 1) * DAY_SECONDS + 3600;
    for (size_t i = total; i-- > 0;) {
        const Score *score = &records[i].score;
        if (score->daily == date && score->ranked && !score->by_program &&
            score->played_at < deadline)
            return true;
    }
    return false;
}

int records_streak(App *app) {
    int streak = played_daily(app, app_unix_time(app));
    for (int64_t day = app_unix_time(app) - DAY_SECONDS; day >= 0 && played_daily(app, day);
         day -= DAY_SECONDS)
        streak++;
    return streak;
}
