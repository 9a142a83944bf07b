#include "app/records.h"

#include "base/memory.h"

#include <string.h>

// Makes room for `count` records at `index`.
static Record *insert(App *app, size_t index, size_t count) {
    app->records =
        reserve(app->records, &app->record_capacity, app->record_count + count, sizeof(Record));
    Record *first = app->records + index;
    memmove(first + count, first, (app->record_count - index) * sizeof *first);
    app->record_count += count;
    for (size_t i = 0; i < count; i++)
        first[i] = (Record){.serial = ++app->record_serial};
    return first;
}

Record *records_add(App *app, const Replay *replay) {
    Record *record = insert(app, app->record_count, 1);
    record->saving = true;
    record->score = score_of(replay);
    record->score.played_at = app->unix_time;
    memcpy(record->score.name, app->settings.name, NAME_SIZE);
    app_request(app, (Request){.kind = REQUEST_SAVE_SCORE,
                               .tag = record->serial,
                               .score = record->score,
                               .text = replay_write(replay)});
    return record;
}

void records_update(App *app, const Record *record) {
    if (record->score.id != 0)
        app_request(app, (Request){.kind = REQUEST_UPDATE_SCORE, .score = record->score});
}

void records_take_reply(App *app, const Request *request, const Reply *reply) {
    if (request->kind == REQUEST_SAVE_SCORE) {
        Record *record = records_find(app, request->tag);
        record->saving = false;
        record->score.id = reply->failed ? 0 : reply->id;
        if (record->score.send_to || strcmp(record->score.name, request->score.name) != 0)
            records_update(app, record);
    } else if (!reply->failed && reply->count > 0) {
        // A game may have ended before a slow disk gave up the older ones.
        Record *records = insert(app, 0, (size_t)reply->count);
        for (int i = 0; i < reply->count; i++)
            records[i].score = reply->scores[i];
    }
}

Record *records_find(const App *app, int64_t serial) {
    for (size_t i = app->record_count; i-- > 0;)
        if (app->records[i].serial == serial)
            return &app->records[i];
    return NULL;
}

const Record *records_best(const App *app, const char *table) {
    const Record *best = NULL;
    for (size_t i = 0; i < app->record_count; i++) {
        const Score *score = &app->records[i].score;
        if (score->ranked && (!best || score_beats(score, &best->score)) &&
            strcmp(score->table, table) == 0)
            best = &app->records[i];
    }
    return best;
}

int records_tables(const App *app, const Record *bests[MAX_TABLES]) {
    int count = 0;
    for (size_t r = app->record_count; r-- > 0;) {
        const Record *record = &app->records[r];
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

int records_best_points(const App *app, const Rules *rules) {
    char table[TABLE_KEY_SIZE];
    table_key(table, rules, false);
    const Record *best = records_best(app, table);
    return best ? best->score.points : -1;
}

bool records_have_won(const App *app, uint64_t level_hash) {
    for (size_t i = 0; i < app->record_count; i++) {
        const Score *score = &app->records[i].score;
        if (score->level_hash == level_hash && score->status == STATUS_WON && score->ranked &&
            !score->by_program)
            return true;
    }
    return false;
}

// A past day's game can be played later, but does not mend a streak. One that
// was begun just before midnight counts.
static bool played_daily(const App *app, int64_t during) {
    Date date = date_at(during);
    int64_t deadline = (during / DAY_SECONDS + 1) * DAY_SECONDS + 3600;
    for (size_t i = app->record_count; i-- > 0;) {
        const Score *score = &app->records[i].score;
        if (score->daily == date && score->ranked && !score->by_program &&
            score->played_at < deadline)
            return true;
    }
    return false;
}

int records_streak(const App *app) {
    int streak = played_daily(app, app->unix_time);
    for (int64_t day = app->unix_time - DAY_SECONDS; day >= 0 && played_daily(app, day);
         day -= DAY_SECONDS)
        streak++;
    return streak;
}

void records_ask_replay(App *app, RequestKind kind, int64_t id, Purpose purpose, int64_t context) {
    app_request(app, (Request){.kind = kind,
                               .id = id,
                               .key = kind == REQUEST_FETCH_REPLAY ? text_copy(app->server) : NULL,
                               .tag = context * PURPOSE_COUNT + purpose});
}
