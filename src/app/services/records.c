#include "app/services/records.h"

#include <stdlib.h>
#include <string.h>

// Enough for the screen that asks the most. The one that was used longest ago gives way.
enum { MAX_ANSWERS = 48, DAYS_AT_FIRST = 32, MOST_LEVELS = 1000 };

typedef struct {
    ScoreQuery query;
    int64_t serial; // 0 for an empty place
    uint64_t asked_in, used_at;
    ScoreList list;
} CachedAnswer;

typedef struct {
    CachedAnswer answers[MAX_ANSWERS];
    int64_t last_serial;
    uint64_t uses;
    uint32_t changes;
    Filing *filings;
    size_t filing_count, filing_capacity;
    void (*on_filed)(App *app);
} Records;

static void release(void *state) {
    Records *records = state;
    for (int i = 0; i < MAX_ANSWERS; i++)
        free((void *)records->answers[i].list.scores);
    for (size_t i = 0; i < records->filing_count; i++)
        free(records->filings[i].replay);
    free(records->filings);
}

static Records *records_of(App *app) {
    static const Module module = {sizeof(Records), release};
    return app_state(app, &module);
}

static bool same_query(const ScoreQuery *a, const ScoreQuery *b) {
    return a->kind == b->kind && a->value == b->value && a->offset == b->offset &&
           a->limit == b->limit && strcmp(a->table, b->table) == 0;
}

static void take_answer(App *app, const Request *request, const Reply *reply) {
    app_report_storage(app, request, reply);
    for (int i = 0; i < MAX_ANSWERS; i++) {
        CachedAnswer *answer = &records_of(app)->answers[i];
        if (answer->serial != request->context)
            continue;
        answer->list.is_ready = true;
        if (reply->failed)
            return;
        Score *scores = allocate((size_t)reply->count, sizeof *scores);
        for (int j = 0; j < reply->count; j++)
            scores[j] = reply->scores[j];
        free((void *)answer->list.scores);
        answer->list = (ScoreList){scores, reply->count, true};
    }
}

static CachedAnswer *place_for(Records *records, const ScoreQuery *query) {
    CachedAnswer *oldest = records->answers;
    for (CachedAnswer *answer = records->answers; answer < records->answers + MAX_ANSWERS;
         answer++) {
        if (answer->serial && same_query(&answer->query, query))
            return answer;
        if (answer->used_at < oldest->used_at)
            oldest = answer;
    }
    free((void *)oldest->list.scores);
    *oldest = (CachedAnswer){.query = *query, .serial = ++records->last_serial};
    return oldest;
}

ScoreList records_find(App *app, const ScoreQuery *query) {
    Records *records = records_of(app);
    CachedAnswer *answer = place_for(records, query);
    uint64_t era = (uint64_t)app_visit(app) << 32 | (records->changes + 1);
    answer->used_at = ++records->uses;
    if (answer->asked_in != era) {
        answer->asked_in = era;
        app_request(
            app, (Request){.kind = REQUEST_FIND_SCORES, .query = *query, .context = answer->serial},
            take_answer);
    }
    return answer->list;
}

void records_changed(App *app) {
    records_of(app)->changes++;
}

static ScoreQuery best_of(const char *table, int limit) {
    ScoreQuery query = {FIND_BEST, .limit = limit};
    text_clean(query.table, sizeof query.table, table);
    return query;
}

const Score *records_unstored(App *app, int index) {
    const Records *records = records_of(app);
    for (size_t i = 0; i < records->filing_count; i++) {
        const Filing *filing = &records->filings[i];
        if ((filing->state == FILING_SAVING || filing->state == FILING_FAILED) && index-- == 0)
            return &filing->score;
    }
    return NULL;
}

// The best of a table's games that this copy has ended and not stored, but for one.
static const Score *best_unstored(App *app, const char *table, int64_t except) {
    const Score *best = NULL, *score;
    for (int i = 0; (score = records_unstored(app, i)) != NULL; i++)
        if (score->ranked && score->uid != except && strcmp(score->table, table) == 0 &&
            (!best || score_beats(score, best)))
            best = score;
    return best;
}

static const Score *better_of(const Score *first, const Score *second) {
    return !first || (second && score_beats(second, first)) ? second : first;
}

const Score *records_best(App *app, const char *table) {
    ScoreQuery query = best_of(table, 1);
    ScoreList stored = records_find(app, &query);
    return better_of(stored.count ? stored.scores : NULL, best_unstored(app, table, 0));
}

const Score *records_best_under(App *app, const Rules *rules) {
    Rules settled = *rules;
    rules_settle(&settled);
    char table[TABLE_KEY_SIZE];
    table_key(table, &settled, false);
    return records_best(app, table);
}

ScoreList records_won_levels(App *app) {
    return records_find(app, &(ScoreQuery){FIND_WON_LEVELS, .limit = MOST_LEVELS});
}

int records_streak(App *app) {
    for (int limit = DAYS_AT_FIRST;; limit *= 4) {
        ScoreList days = records_find(app, &(ScoreQuery){FIND_STREAK_DAYS, .limit = limit});
        int64_t day = app_unix_time(app);
        int i = 0, streak = 0;
        while (i < days.count && days.scores[i].streak_day > date_at(day))
            i++;
        // Today can still be played.
        if (i < days.count && days.scores[i].streak_day != date_at(day))
            day -= DAY_SECONDS;
        for (; i < days.count && days.scores[i].streak_day == date_at(day); i++, streak++)
            day -= DAY_SECONDS;
        if (i < limit)
            return streak;
    }
}

static Filing *find_filing(App *app, int64_t uid) {
    Records *records = records_of(app);
    for (size_t i = records->filing_count; i-- > 0;)
        if (records->filings[i].score.uid == uid)
            return &records->filings[i];
    return NULL;
}

const Filing *records_filing(App *app, int64_t uid) {
    return find_filing(app, uid);
}

void records_add(App *app, const Score *score, char *replay) {
    Records *records = records_of(app);
    Filing *filing = find_filing(app, score->uid);
    if (filing) {
        free(filing->replay);
    } else {
        records->filings = reserve(records->filings, &records->filing_capacity,
                                   records->filing_count + 1, sizeof *filing);
        filing = &records->filings[records->filing_count++];
    }
    *filing = (Filing){.score = *score, .replay = replay};
}

static void settle(App *app, Filing *filing, FilingState state) {
    filing->state = state;
    if (state != FILING_FAILED) {
        free(filing->replay);
        filing->replay = NULL;
    }
    records_changed(app);
    records_of(app)->on_filed(app);
}

// The store is asked after saving, so that of two copies only one can claim the best.
static void judge_best(App *app, const Request *request, const Reply *reply) {
    Filing *filing = find_filing(app, request->context);
    const Score *score = &filing->score, *rival = best_unstored(app, score->table, score->uid);
    for (int i = 0; i < reply->count; i++)
        if (reply->scores[i].uid != score->uid)
            rival = better_of(rival, &reply->scores[i]);
    // Equal points in fewer ticks rank higher, but are nothing to cheer.
    bool is_better = score_is_a_time(score)
                         ? !rival || score_beats(score, rival)
                         : score->points > (rival ? score_merit(rival).major : 0);
    filing->new_best = !reply->failed && is_better;
}

static void take_saved(App *app, const Request *request, const Reply *reply) {
    app_report_storage(app, request, reply);
    Filing *filing = find_filing(app, request->score.uid);
    if (filing->state != FILING_SAVED)
        settle(app, filing, reply->failed ? FILING_FAILED : FILING_SAVED);
}

void records_store(App *app, int64_t uid) {
    Filing *filing = find_filing(app, uid);
    const Score *score = &filing->score;
    if (!filing->replay)
        return;
    filing->state = FILING_SAVING;
    app_request(
        app,
        (Request){.kind = REQUEST_SAVE_SCORE, .score = *score, .text = text_copy(filing->replay)},
        take_saved);
    if (score->ranked && score->steered == STEERED_BY_PLAYER)
        app_request(app,
                    (Request){.kind = REQUEST_FIND_SCORES,
                              .query = best_of(score->table, 2),
                              .context = uid},
                    judge_best);
}

void records_withdraw(App *app, int64_t uid) {
    settle(app, find_filing(app, uid), FILING_TAKEN);
}

void records_watch(App *app, void (*on_filed)(App *app)) {
    records_of(app)->on_filed = on_filed;
}

void records_name(App *app) {
    Records *records = records_of(app);
    const char *name = app_settings(app)->name;
    for (size_t i = 0; i < records->filing_count; i++) {
        Score *score = &records->filings[i].score;
        if (!score->name[0] && score->steered != STEERED_BY_OTHER)
            memcpy(score->name, name, NAME_SIZE);
    }
    app_request(app, (Request){.kind = REQUEST_NAME_SCORES, .name = text_copy(name)},
                app_report_storage);
    records_changed(app);
}

static void take_deleted(App *app, const Request *request, const Reply *reply) {
    (void)request;
    if (reply->failed)
        app_notify(app, tr("The game was not deleted: %s"), reply->message.text);
    else
        app_notify(app, "%s", tr("The game is deleted"));
}

void records_delete(App *app, int64_t uid) {
    app_request(app, (Request){.kind = REQUEST_DELETE_SCORE, .id = uid}, take_deleted);
    records_changed(app);
}
