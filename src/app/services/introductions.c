// The twists that have been met are the note "twists-met".
#include "app/services/introductions.h"

#include "app/services/notes.h"
#include "formats/envelope.h"

#include <stdlib.h>

#define KEY "twists-met"

enum { TWISTS_MET_VERSION = 1 };

typedef struct {
    TwistSet met; // since the app started
    TwistIntro cards[MAX_INTROS];
} Introductions;

static Introductions *introductions_of(App *app) {
    static const Module module = {sizeof(Introductions), NULL};
    return app_state(app, &module);
}

static TwistSet twists_met(App *app) {
    TwistSet met = introductions_of(app)->met;
    const char *text = notes_text(app, KEY);
    Envelope file;
    if (text && envelope_open(&file, text, TWISTS_MET_VERSION, &(Error){0})) {
        // One at a time, since a later release may have added names that this one lacks.
        char *names = text_copy(envelope_text(&file, "twists"));
        for (char *rest = names; *rest;) {
            const char *name = take_word(&rest);
            for (int id = 0; id < TWIST_COUNT; id++)
                met |= text_matches(name, twist_name(id)) ? TWIST_BIT(id) : 0;
        }
        free(names);
        envelope_close(&file);
    }
    return met;
}

// A faithful mode's own twists are simply how that game goes.
static TwistSet unmet(App *app, const LiveRound *live) {
    const Rules *rules = &live->round.game->rules;
    const Mode *mode = mode_get(rules->mode);
    TwistSet own = mode->is_for_versus ? 0 : mode->twists;
    return rules->twists & ~own & ~twists_met(app);
}

static TwistSet on_show(App *app, const LiveRound *live) {
    TwistSet all = live->is_held && notes_are_listed(app) ? unmet(app, live) : 0, shown = 0;
    for (int id = 0, count = 0; id < TWIST_COUNT; id++)
        if (twists_have(all, id) && count++ < MAX_INTROS)
            shown |= TWIST_BIT(id);
    return shown;
}

void introductions_begin(App *app, LiveRound *live) {
    if (live->had_person && live->round.game->tick == 0 && unmet(app, live))
        live_hold(live, true, app_now(app));
}

void introductions_advance(App *app, LiveRound *live) {
    if (live->is_held && !unmet(app, live))
        live_hold(live, false, app_now(app));
}

void introductions_next(App *app, LiveRound *live) {
    TwistSet read = on_show(app, live);
    if (!read) {
        live_hold(live, false, app_now(app));
        return;
    }
    char names[TWISTS_TEXT_SIZE];
    format_twists(names, introductions_of(app)->met = twists_met(app) | read);
    Text text = envelope_begin("twists met", TWISTS_MET_VERSION);
    envelope_add_text(&text, "twists", names);
    notes_overwrite(app, KEY, envelope_end(&text));
    introductions_advance(app, live);
}

bool introductions_show(App *app, const LiveRound *live, Ui *ui) {
    BoardView *board = &ui->view.board;
    TwistSet shown = on_show(app, live);
    TwistIntro *cards = introductions_of(app)->cards;
    board->intros = cards;
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(shown, id))
            cards[board->intro_count++] =
                (TwistIntro){id, ui_capital(ui, twist_label(id)), twist_help(id)};
    // Cards may lie over the names, which the countdown will show.
    if (shown && live->round.game->snake_count > 1)
        board->marks_heads = false;
    return shown && shown != unmet(app, live);
}
