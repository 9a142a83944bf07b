#include "host/score_rescue.h"

#include "os/files.h"
#include "store/salvage.h"

static void describe_salvage(Salvage salvage, const char *kept, Error *message) {
    fail(message,
         tr_count("the score database was damaged, and %d game was rescued from it",
                  "the score database was damaged, and %d games were rescued from it",
                  salvage.games),
         salvage.games);
    if (salvage.without_replay > 0)
        fail(message,
             tr_count("%s; %d has no replay", "%s; %d have no replay", salvage.without_replay),
             message->text, salvage.without_replay);
    if (salvage.lost > 0)
        fail(message, tr_count("%s; at least %d is lost", "%s; at least %d are lost", salvage.lost),
             message->text, salvage.lost);
    fail(message, "%s; the old file has been set aside as %.300s", message->text, kept);
}

bool rescue_database(const char *path, const char *rescued, Error *message) {
    Salvage salvage;
    Path kept, journal, kept_journal;
    if (!file_remove(rescued, message) || !salvage_games(path, rescued, &salvage, message) ||
        !file_reserve(path, ".damaged", &kept, message) ||
        !path_format(&journal, message, "%s-journal", path) ||
        !path_format(&kept_journal, message, "%s-journal", kept.text))
        return false;
    // The journal goes first: beside a new database, SQLite would delete it.
    if ((!file_is_missing(journal.text) && !file_move(journal.text, kept_journal.text, message)) ||
        !file_move(path, kept.text, message)) {
        file_remove(kept.text, &(Error){0});
        return false;
    }
    if (!file_move(rescued, path, message))
        return false;
    describe_salvage(salvage, kept.text, message);
    return true;
}

bool finish_rescue(const char *path, const char *rescued, Error *error) {
    return !file_is_missing(path) || file_is_missing(rescued) || file_move(rescued, path, error);
}
