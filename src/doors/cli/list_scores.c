// `snake scores`.
#include "host/score_file.h"

#include "cli/commands.h"
#include "os/clock.h"
#include "os/signals.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { NAME_COLUMNS = 12 };

// Table by table; in each, the ranked games from the best, then the others.
static int compare(const void *left, const void *right) {
    const Score *a = left, *b = right;
    int tables = a->mode != b->mode ? (int)a->mode - (int)b->mode : strcmp(a->table, b->table);
    if (tables)
        return tables;
    if (a->ranked != b->ranked)
        return a->ranked ? -1 : 1;
    if (score_beats(a, b) || score_beats(b, a))
        return score_beats(a, b) ? -1 : 1;
    return (a->id > b->id) - (a->id < b->id);
}

static void format_time(char out[32], const Score *score, const char *format, bool is_utc) {
    time_t seconds = (time_t)(score->played_at + (is_utc ? 0 : clock_utc_offset(score->played_at)));
    struct tm parts;
    if (!gmtime_r(&seconds, &parts) || !strftime(out, 32, format, &parts))
        *out = '\0';
}

static void print_as_json(const Score *score, int rank) {
    char played_at[32], daily[DATE_TEXT_SIZE];
    format_time(played_at, score, "%Y-%m-%dT%H:%M:%SZ", true);
    format_date(daily, score->daily);
    // clang-format off
    print_json(json_pack("{sI so? ss si si sI sI ss ss? ss ss? ss? ss ss ss}",
        "id", (json_int_t)score->id,
        "rank", score->ranked ? json_integer(rank) : NULL,
        "name", score->name,
        "score", score->points,
        "length", score->length,
        "ticks", (json_int_t)score->ticks,
        "duration_ms", (json_int_t)score->duration_ms,
        "status", status_name(score->status),
        "cause", score->status == STATUS_DEAD ? cause_name(score->cause) : NULL,
        "mode", mode_get(score->mode)->name,
        "level", score->level_hash ? score->level_name : NULL,
        "daily", score->daily ? daily : NULL,
        "player", score->by_program ? "program" : "human",
        "table", score->table,
        "played_at", played_at));
    // clang-format on
}

static void print_heading(const Score *score) {
    char *rules = table_describe(score->table);
    printf("%s%s%s%s\n", rules, score->level_hash ? ", level " : "", score->level_name,
           !score->by_program       ? ""
           : score_is_versus(score) ? ", with a program in a seat"
                                    : ", played by a program");
    free(rules);
    printf("%5s %7s %7s %9s  %-16s  %-*s  %s\n", "rank", "score", "length", "time", "played",
           NAME_COLUMNS, "name", "id");
}

// To hundredths where games rank by it.
static void format_duration(char out[32], const Score *score) {
    int64_t seconds = score->duration_ms / 1000;
    int length = snprintf(out, 32, "%" PRId64 ":%02d", seconds / 60, (int)(seconds % 60));
    if (table_is_timed(score->table) || score->task_ms)
        snprintf(out + length, (size_t)(32 - length), ".%02d",
                 (int)(score->duration_ms % 1000 / 10));
}

static void print_row(const Score *score, int rank) {
    char place[16], duration[32], played_at[32];
    format_duration(duration, score);
    snprintf(place, sizeof place, score->ranked ? "%d" : "-", rank);
    format_time(played_at, score, "%Y-%m-%d %H:%M", false);
    int padding = NAME_COLUMNS;
    for (const char *at = score->name; utf8_next(&at) && padding > 0;)
        padding--;
    printf("%5s %7d %7d %9s  %-16s  %s%*s  %" PRId64 "\n", place, score->points, score->length,
           duration, played_at, score->name, padding, "", score->id);
}

ExitStatus run_scores(const Options *options) {
    Score *scores = NULL;
    int count = 0, kept = 0;
    Error error;
    // Migrating may pass a limit on file size, which must be only a failed write.
    signals_survive_size_limit();
    if (!host_load_scores(&scores, &count, &error))
        return report(EXIT_FAILED, &error);
    for (int i = 0; i < count; i++)
        if (!is_given(options, OPTION_MODE) || scores[i].mode == options->rules.mode)
            scores[kept++] = scores[i];
    if (kept > 0)
        qsort(scores, (size_t)kept, sizeof *scores, compare);
    else if (!is_given(options, OPTION_JSON))
        puts("No scores yet.");

    tzset();
    for (int i = 0, rank = 0; i < kept; i++) {
        rank = i > 0 && strcmp(scores[i].table, scores[i - 1].table) == 0 ? rank + 1 : 1;
        if (is_given(options, OPTION_JSON)) {
            print_as_json(&scores[i], rank);
            continue;
        }
        if (rank == 1 && i > 0)
            putchar('\n');
        if (rank == 1)
            print_heading(&scores[i]);
        print_row(&scores[i], rank);
    }
    free(scores);
    return finish_output();
}
