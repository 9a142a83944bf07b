// Taking in a backup. All of it is checked before anything is stored. It works in slices while its
// screen is open, and leaving half way is safe: importing again adds only the rest.
#include "app/screens/sharing/merge_settings.h"
#include "app/screens/sharing/sharing.h"
#include "app/screens/wording.h"
#include "engine/hash.h"

#include <stdlib.h>
#include <string.h>

enum { SLICE = 100 };

typedef enum { CHECKING, LISTING, STORING, DONE } ImportPhase;

typedef struct {
    Backup backup;
    ImportPhase phase;
    int64_t serial; // so that a reply to an earlier import is dropped
    size_t next;
    int awaited;
    uint64_t *known; // the identities of the games and levels that are here
    size_t known_count, known_capacity;
    int games, levels, settings, doubles;
    Error failure;
} Import;

static void release(void *state) {
    Import *import = state;
    backup_close(&import->backup);
    free(import->known);
    import->known = NULL;
}

static Import *import_of(App *app) {
    static const Module module = {sizeof(Import), release};
    return app_state(app, &module);
}

// Its uid, unless that is from the first release, which numbered the games of every machine from 1.
// Such a game gets another, which is the same wherever it is worked out.
static uint64_t identity_of_game(const Score *score) {
    const uint64_t top = UINT64_C(1) << 52;
    uint64_t hash = hash_add(hash_add(hash_text(score->table), score->played_at), score->uid);
    return (uint64_t)score->uid >= top ? (uint64_t)score->uid
                                       : top | hash_add(hash, score->ticks) >> 12;
}

static uint64_t identity_of_level(const char *name, uint64_t hash) {
    return hash_text(name) ^ hash;
}

static int compare(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void know(Import *import, uint64_t identity) {
    import->known =
        reserve(import->known, &import->known_capacity, import->known_count + 1, sizeof identity);
    import->known[import->known_count++] = identity;
}

static bool is_new(Import *import, uint64_t identity) {
    bool is_known = import->known && bsearch(&identity, import->known, import->known_count,
                                             sizeof identity, compare);
    import->doubles += is_known;
    return !is_known;
}

static void take_reply(App *app, const Request *request, const Reply *reply);

static void ask(App *app, Request request) {
    import_of(app)->awaited++;
    request.context = import_of(app)->serial;
    app_request(app, request, take_reply);
}

static void take_reply(App *app, const Request *request, const Reply *reply) {
    Import *import = import_of(app);
    if (request->context != import->serial)
        return;
    import->awaited--;
    if (reply->failed) {
        import->failure = reply->message;
        return;
    }
    import->games += request->kind == REQUEST_SAVE_SCORE;
    import->levels += request->kind == REQUEST_SAVE_LEVEL;
    for (int i = 0; request->kind == REQUEST_LIST_LEVELS && i < reply->count; i++)
        know(import, identity_of_level(reply->levels[i].name, reply->levels[i].hash));
    for (int i = 0; request->kind == REQUEST_FIND_SCORES && i < reply->count; i++)
        know(import, identity_of_game(&reply->scores[i]));
    if (request->kind == REQUEST_FIND_SCORES && reply->count == request->query.limit)
        ask(app, next_page_of_games(request->query.offset + reply->count));
}

static void take_game(App *app, Import *import, const BackupEntry *entry) {
    Score score;
    char *replay = backup_game(entry, &score, &import->failure);
    if (!replay || import->phase == CHECKING || !is_new(import, identity_of_game(&score))) {
        free(replay);
        return;
    }
    score.uid = (int64_t)identity_of_game(&score);
    ask(app, (Request){.kind = REQUEST_SAVE_SCORE, .score = score, .text = replay});
}

static void take_level(App *app, Import *import, const BackupEntry *entry) {
    Level level;
    char *file = backup_level(entry, &level, &import->failure);
    if (file && import->phase == STORING &&
        is_new(import, identity_of_level(level.name, level_hash(&level))))
        ask(app,
            (Request){.kind = REQUEST_SAVE_LEVEL, .name = text_copy(level.name), .text = file});
    else
        free(file);
}

static void take_slice(App *app, Import *import) {
    for (int i = 0; i < SLICE && import->next < import->backup.count && !*import->failure.text;
         i++) {
        const BackupEntry *entry = &import->backup.entries[import->next++];
        if (entry->kind == BACKUP_GAME)
            take_game(app, import, entry);
        else if (entry->kind == BACKUP_LEVEL)
            take_level(app, import, entry);
    }
}

static void next_phase(App *app, Import *import) {
    if (import->phase == CHECKING) {
        ask(app, (Request){.kind = REQUEST_LIST_LEVELS});
        ask(app, next_page_of_games(0));
    } else if (import->phase == LISTING) {
        if (import->known)
            qsort(import->known, import->known_count, sizeof *import->known, compare);
        import->next = 0;
    } else {
        import->settings = merge_settings(app, &import->backup);
        records_changed(app);
        release(import);
    }
    import->phase++;
}

static Time advance(App *app) {
    Import *import = import_of(app);
    if (import->awaited || import->phase == DONE || *import->failure.text)
        return TIME_NEVER;
    if (import->next < import->backup.count)
        take_slice(app, import);
    else
        next_phase(app, import);
    return app_now(app);
}

static void show_outcome(Ui *ui, const Import *import) {
    ui_text(ui, ui_format(ui, tr("Games added: %d. Levels added: %d. Settings changed: %d."),
                          import->games, import->levels, import->settings));
    if (import->doubles)
        ui_text(ui, ui_format(ui,
                              tr_count("%d game or level was here already.",
                                       "%d games or levels were here already.", import->doubles),
                              import->doubles));
}

static void run(App *app, Ui *ui) {
    const Import *import = import_of(app);
    const char *failure = *import->failure.text ? ui_capital(ui, import->failure.text) : NULL;
    int percent = (int)(100 * import->next / MAX(import->backup.count, 1));
    if (failure && import->phase < STORING)
        ui_title(ui, tr("Nothing was imported"), failure);
    else if (failure)
        ui_title(ui, tr("The import stopped"), failure);
    else if (import->phase == DONE)
        ui_title(ui, tr("Imported"), "");
    else
        ui_title(ui, tr("Importing"),
                 ui_format(ui,
                           import->phase == STORING ? tr("Storing: %d%%")
                                                    : tr("Checking each replay: %d%%"),
                           percent));
    if (import->phase >= STORING)
        show_outcome(ui, import);
    if (ui_button(ui, failure || import->phase == DONE ? tr("OK") : tr("Stop"), "", ""))
        app_back(app);
}

void backup_import(App *app, const char *text) {
    static const Screen screen = {LAYOUT_MENU, run, .advance = advance};
    Import *import = import_of(app);
    release(import);
    *import = (Import){.serial = import->serial + 1};
    backup_open(&import->backup, text, &import->failure);
    app_open(app, &screen);
}
