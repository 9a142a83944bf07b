#include "formats/values.h"

#include "base/memory.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Reads digits and moves past them. Returns -1 for none, or for too many.
static int64_t take_digits(const char **text) {
    int64_t value = -1;
    for (; **text >= '0' && **text <= '9'; (*text)++) {
        value = MAX(value, 0) * 10 + (**text - '0');
        if (value > UINT32_MAX)
            return -1;
    }
    return value;
}

bool parse_number(const char *text, uint32_t low, uint32_t high, uint32_t *out, Error *error) {
    const char *rest = text;
    int64_t value = take_digits(&rest);
    if (*rest || value < low || value > high)
        return fail(error, "'%.40s' is not a whole number from %lu to %lu", text,
                    (unsigned long)low, (unsigned long)high);
    *out = (uint32_t)value;
    return true;
}

bool parse_choice(const char *text, const char *wrong, const char *(*name)(int), int count,
                  int *out, Error *error) {
    for (int i = 0; i < count; i++) {
        if (text_matches(text, name(i))) {
            *out = i;
            return true;
        }
    }
    const char **names = allocate((size_t)count, sizeof *names);
    for (int i = 0; i < count; i++)
        names[i] = name(i);
    char *list = text_alternatives(names, count);
    fail(error, wrong, text, list);
    free(list);
    free((void *)names);
    return false;
}

static const char *rival_name_at(int index) {
    return seat_name((Seat)(SEAT_EASY + index));
}

bool parse_rival(const char *text, Seat *out, Error *error) {
    int skill = 0;
    if (!parse_choice(text, N_("'%.40s' is not a rival; use %s"), rival_name_at,
                      SEAT_HARD - SEAT_EASY + 1, &skill, error))
        return false;
    *out = (Seat)(SEAT_EASY + skill);
    return true;
}

bool parse_yes_no(const char *text, bool *out, Error *error) {
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (text_matches(text, words[i])) {
            *out = i % 2;
            return true;
        }
    }
    return fail(error, "'%.40s' is not yes or no", text);
}

static int days_in_month(int64_t year, int64_t month) {
    if (month == 2)
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

bool parse_date(const char *text, Date *out, Error *error) {
    const char *rest = text;
    int64_t year = take_digits(&rest);
    int64_t month = *rest == '-' && ++rest ? take_digits(&rest) : -1;
    int64_t day = *rest == '-' && ++rest ? take_digits(&rest) : -1;
    if (*rest || year < 1970 || year > 9999 || month < 1 || month > 12 || day < 1 ||
        day > days_in_month(year, month))
        return fail(error, "'%.40s' is not a date; use YYYY-MM-DD, from 1970 on", text);
    *out = (Date)(year * 10000 + month * 100 + day);
    return true;
}

static bool parse_size(Rules *rules, const char *text, Error *error) {
    const char *rest = text;
    int64_t width = take_digits(&rest);
    int64_t height = (*rest == 'x' || *rest == 'X') && ++rest ? take_digits(&rest) : -1;
    if (*rest || MIN(width, height) < MIN_SIDE || MAX(width, height) > MAX_SIDE)
        return fail(error, "'%.40s' is not a size; use WxH, each from %d to %d", text, MIN_SIDE,
                    MAX_SIDE);
    rules->width = (int)width;
    rules->height = (int)height;
    return true;
}

const char *mode_name_at(int index) {
    return mode_get((ModeId)index)->name;
}

static bool parse_twists(Rules *rules, const char *text, Error *error) {
    TwistSet twists = 0;
    for (const char *rest = text + strspn(text, ", "); *rest; rest += strspn(rest, ", ")) {
        char word[48];
        size_t length = strcspn(rest, ", ");
        snprintf(word, sizeof word, "%.*s", (int)MIN(length, sizeof word - 1), rest);
        rest += length;
        int id = 0;
        if (text_matches(word, "none"))
            continue;
        if (!parse_choice(word, N_("'%.40s' is not a twist; use %s"), twist_name, TWIST_COUNT, &id,
                          error))
            return false;
        twists |= TWIST_BIT(id);
    }
    rules->twists |= twists;
    return true;
}

static bool parse_int(const char *text, uint32_t low, uint32_t high, int *out, Error *error) {
    uint32_t value = 0;
    if (!parse_number(text, low, high, &value, error))
        return false;
    *out = (int)value;
    return true;
}

bool parse_rule(Rules *rules, const char *key, const char *text, Error *error) {
    if (text_matches(key, "size"))
        return parse_size(rules, text, error);
    if (text_matches(key, "speed"))
        return parse_int(text, MIN_TICK_MS, MAX_TICK_MS, &rules->tick_ms, error);
    if (text_matches(key, "foods"))
        return parse_int(text, 1, MAX_FOODS, &rules->foods, error);
    if (text_matches(key, "goal"))
        return parse_int(text, 1, MAX_GOAL, &rules->goal, error);
    if (text_matches(key, "twist"))
        return parse_twists(rules, text, error);
    assert(text_matches(key, "mode"));
    int mode = (int)rules->mode;
    bool known = parse_choice(text, N_("'%.40s' is not a mode; use %s"), mode_name_at, MODE_COUNT,
                              &mode, error);
    rules->mode = (ModeId)mode;
    return known;
}

bool check_server(const char *url, Error *error) {
    char start[sizeof "https://"];
    size_t scheme = strcspn(url, ":") + strlen("://");
    snprintf(start, MIN(scheme + 1, sizeof start), "%s", url);
    bool sound = (text_matches(start, "http://") || text_matches(start, "https://")) &&
                 !strchr("/?#", url[strlen(start)]) && strlen(url) < URL_SIZE;
    for (const char *c = url; *c; c++)
        sound &= *c > ' ' && *c < 0x7f;
    return sound || fail(error,
                         "'%.40s' is not a server; use http://HOST or https://HOST, in at "
                         "most %d characters",
                         url, URL_SIZE - 1);
}

void format_twists(char out[TWISTS_TEXT_SIZE], TwistSet twists) {
    int length = 0;
    snprintf(out, TWISTS_TEXT_SIZE, "none");
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(twists, id))
            length += snprintf(out + length, (size_t)(TWISTS_TEXT_SIZE - length), "%s%s",
                               length ? "," : "", twist_name(id));
}

void format_date(char out[DATE_TEXT_SIZE], Date date) {
    snprintf(out, DATE_TEXT_SIZE, "%04d-%02d-%02d", (int)(date / 10000), (int)(date / 100 % 100),
             (int)(date % 100));
}

char *date_describe(Date date) {
    // Translators: how a date is written. YYYY, MM and DD are replaced by its numbers.
    const char *pattern = tr("YYYY-MM-DD");
    Text text = {0};
    for (size_t length; *pattern; pattern += length) {
        length = MAX(strspn(pattern, "YMD"), 1);
        if (*pattern == 'Y')
            text_add(&text, "%04d", (int)(date / 10000));
        else if (*pattern == 'M' || *pattern == 'D')
            text_add(&text, "%02d", (int)(*pattern == 'M' ? date / 100 % 100 : date % 100));
        else
            text_append(&text, pattern, 1);
    }
    return text.chars;
}

int64_t date_start(Date date) {
    int64_t year = date / 10000, past = year - 1;
    int64_t days = 365 * (year - 1970) + past / 4 - past / 100 + past / 400 - 477 + date % 100 - 1;
    for (int64_t month = 1; month < date / 100 % 100; month++)
        days += days_in_month(year, month);
    return days * DAY_SECONDS;
}

Date date_at(int64_t seconds) {
    int64_t day = MAX(seconds, 0) / DAY_SECONDS, year = 1970, month = 1;
    // Until 2100, every four years have the same number of days.
    int64_t spans = MIN(day / 1461, (2098 - 1970) / 4);
    day -= spans * 1461;
    year += spans * 4;
    while (year <= 9999 && day >= days_in_month(year, month)) {
        day -= days_in_month(year, month);
        year += month / 12;
        month = month % 12 + 1;
    }
    return year > 9999 ? 99991231 : (Date)(year * 10000 + month * 100 + day + 1);
}
