#include "cli/game_rules.h"

#include "formats/campaign.h"
#include "host/load.h"
#include "os/files.h"
#include "round/round.h"

#include <string.h>

// A built-in name comes first, so that a stray file cannot change a game.
static ExitStatus find_level(Level *level, const char *name, Error *error) {
    int index = campaign_find(name);
    if (index >= 0) {
        campaign_level(level, index);
        return EXIT_OK;
    }
    if (!strpbrk(name, "./") && file_is_missing(name) && !names_a_link(name)) {
        fail(error,
             "--level: '%.40s' is not a level; use a file, a number from 1 to %d "
             "or a name from snake --help",
             name, campaign_count());
        return EXIT_USAGE;
    }
    return load_level(level, name, error) ? EXIT_OK : EXIT_FAILED;
}

ExitStatus load_rules(Rules *rules, uint32_t *seed, Seat seats[MAX_SNAKES], const Options *options,
                      Error *error) {
    *rules = options->rules;
    *seed = rules->daily ? rules_daily(rules, rules->daily, 0) : options->seed;
    rules->has_level = options->level != NULL;
    ExitStatus status = options->level ? find_level(&rules->level, options->level, error) : EXIT_OK;
    if (status != EXIT_OK)
        return status;
    if (rules->has_level && !is_given(options, OPTION_SEED))
        *seed = level_seed(&rules->level);
    memcpy(seats, options->seats, sizeof options->seats);
    return round_settle(rules, seats, is_given(options, OPTION_SEAT), error) ? EXIT_OK : EXIT_USAGE;
}
