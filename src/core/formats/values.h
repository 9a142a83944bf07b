// The values that options, files and queries share, to and from text. Names
// match in any letter case. An error reads "'x' is not ...; use ...", for the
// caller to put the option's name or the line number before it.
#pragma once

#include "base/text.h"
#include "engine/rules.h"
#include "formats/names.h"

enum { DATE_TEXT_SIZE = 16, DAY_SECONDS = 86400, URL_SIZE = 160 };

bool parse_number(const char *text, uint32_t low, uint32_t high, uint32_t *out, Error *error);

// One of `count` names. `wrong` is the error, with the text and then the names to fill in.
bool parse_choice(const char *text, const char *wrong, const char *(*name)(int), int count,
                  int *out, Error *error);

// The `name` for a choice of mode.
const char *mode_name_at(int index);

bool parse_rival(const char *text, Seat *out, Error *error);
bool parse_yes_no(const char *text, bool *out, Error *error);
bool parse_date(const char *text, Date *out, Error *error);

// Sets the rule called "mode", "size", "speed", "foods" or "goal", or adds to "twist".
bool parse_rule(Rules *rules, const char *key, const char *text, Error *error);

// Whether this could be a leaderboard's URL.
bool check_server(const char *url, Error *error);

// "wrap,dark", or "none".
void format_twists(char out[TWISTS_TEXT_SIZE], TwistSet twists);

// YYYY-MM-DD.
void format_date(char out[DATE_TEXT_SIZE], Date date);

// As the player's language writes it, to free().
char *date_describe(Date date);

// When a day begins, as a Unix time. It must be in 1970 or later.
int64_t date_start(Date date);

// The UTC day of a Unix time.
Date date_at(int64_t seconds);
