// The backup screen, and the making of one: a page of games at a time, so that nothing waits.
#include "app/screens/sharing/sharing.h"
#include "app/screens/wording.h"
#include "formats/backup.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE = 200 };

typedef struct {
    BackupWriter writer;
    bool is_running;
    Score *scores; // all of them, from the latest
    size_t count, capacity, next;
    int awaited, games, levels, unreadable;
    Error failure;
} Export;

static void release(void *state) {
    Export *export = state;
    free(export->writer.text.chars);
    free(export->scores);
    *export = (Export){0};
}

static Export *export_of(App *app) {
    static const Module module = {sizeof(Export), release};
    return app_state(app, &module);
}

static void go_on(App *app);

static void ask(App *app, Request request, ReplyHandler *on_reply) {
    export_of(app)->awaited++;
    app_request(app, request, on_reply);
}

static void answered(App *app) {
    if (--export_of(app)->awaited == 0)
        go_on(app);
}

static void take_level(App *app, const Request *request, const Reply *reply) {
    (void)request;
    Export *export = export_of(app);
    ++*(reply->failed ? &export->unreadable : &export->levels);
    if (!reply->failed)
        backup_add_level(&export->writer, reply->level);
    answered(app);
}

static void take_levels(App *app, const Request *request, const Reply *reply) {
    (void)request;
    if (reply->failed)
        export_of(app)->failure = reply->message;
    for (int i = 0; !reply->failed && i < reply->count; i++)
        if (reply->levels[i].editable)
            ask(app, (Request){.kind = REQUEST_LOAD_LEVEL, .key = text_copy(reply->levels[i].key)},
                take_level);
    answered(app);
}

static void take_replay(App *app, const Request *request, const Reply *reply) {
    Export *export = export_of(app);
    bool is_there = !reply->failed && reply->text && *reply->text;
    ++*(is_there ? &export->games : &export->unreadable);
    if (is_there)
        backup_add_game(&export->writer, &export->scores[request->context], reply->text);
    answered(app);
}

static void take_scores(App *app, const Request *request, const Reply *reply) {
    Export *export = export_of(app);
    int count = reply->failed ? 0 : reply->count;
    if (reply->failed)
        export->failure = reply->message;
    export->scores = reserve(export->scores, &export->capacity, export->count + (size_t)count + 1,
                             sizeof(Score));
    // A game that ends meanwhile shifts the pages, so one may come twice.
    for (int i = 0; i < count; i++)
        if (export->count == 0 || reply->scores[i].id < export->scores[export->count - 1].id)
            export->scores[export->count++] = reply->scores[i];
    if (count == request->query.limit)
        ask(app, next_page_of_games(request->query.offset + count), take_scores);
    answered(app);
}

static void finish(App *app) {
    Export *export = export_of(app);
    char day[DATE_TEXT_SIZE];
    format_date(day, app_local_date(app, app_unix_time(app)));
    char *stem = text_format("snake-backup-%s", day);
    if (!*export->failure.text && export->writer.text.length > MAX_BACKUP_BYTES - 100)
        fail(&export->failure, "there are too many games for one backup; the limit is 200 MB");
    if (*export->failure.text)
        app_notify(app, tr("No backup was made: %s"), export->failure.text);
    else
        app_request(app, file_request(REQUEST_SAVE_FILE, stem, ".txt", backup_end(&export->writer)),
                    say_where_file_went);
    free(stem);
    Export done = {
        .games = export->games, .levels = export->levels, .unreadable = export->unreadable};
    release(export);
    *export = done;
}

// From the oldest, so that an import stores them in their order.
static void go_on(App *app) {
    Export *export = export_of(app);
    if (export->next == export->count || *export->failure.text)
        finish(app);
    for (int i = 0; i < PAGE && export->next < export->count; i++) {
        size_t place = export->count - 1 - export->next++;
        ask(app,
            (Request){.kind = REQUEST_LOAD_REPLAY,
                      .id = export->scores[place].uid,
                      .context = (int64_t)place},
            take_replay);
    }
}

static void start(App *app) {
    Export *export = export_of(app);
    *export = (Export){.is_running = true};
    const Settings usual = settings_default();
    for (int i = 0; setting_name(i); i++) {
        char value[SETTING_TEXT_SIZE], plain[SETTING_TEXT_SIZE];
        setting_write(app_settings(app), setting_name(i), value);
        setting_write(&usual, setting_name(i), plain);
        if (strcmp(value, plain) != 0)
            backup_add_setting(&export->writer, setting_name(i), value);
    }
    ask(app, (Request){.kind = REQUEST_LIST_LEVELS}, take_levels);
    ask(app, next_page_of_games(0), take_scores);
}

static void run(App *app, Ui *ui) {
    const Export *export = export_of(app);
    ui_title(ui, tr("Backup"),
             tr("Your finished games, levels and settings in one file, to keep or to take to "
                "another device."));
    const char *note =
        export->is_running || export->games
            ? ui_format(ui, tr_count("%d game", "%d games", export->games), export->games)
            : "";
    if (ui_button(ui, tr("Export"), note, tr("Makes the file.")) && !export->is_running)
        start(app);
    if (ui_button(ui, tr("Import"), "",
                  tr("Adds what a file has to what is here. Nothing is replaced.")))
        arrival_ask(app);
    if (export->unreadable)
        ui_text(ui,
                ui_format(ui,
                          tr_count("%d damaged game or level was left out.",
                                   "%d damaged games or levels were left out.", export->unreadable),
                          export->unreadable));
}

const Screen backup_screen = {.layout = LAYOUT_MENU, .run = run};
