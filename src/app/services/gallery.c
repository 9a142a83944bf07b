#include "app/services/gallery.h"

#include "app/live/demo.h"
#include "engine/hash.h"

#include <stdlib.h>

// More than any screen shows. The one that was shown longest ago gives way.
enum { MAX_EXHIBITS = 80, STILL_SEED = 3, BRISKEST_MS = 90, SLOWEST_MS = 200 };

typedef struct {
    uint64_t key, shown_at;
    Look look;
    Showcase showcase; // if it is staged
    Demo demo;         // otherwise
    View view;
} Exhibit;

typedef struct {
    Exhibit *exhibits[MAX_EXHIBITS];
    uint64_t showings, happenings;
    uint64_t live_key;
    Demo live;
    View live_view;
} Gallery;

static void exhibit_destroy(Exhibit *exhibit) {
    if (exhibit) {
        showcase_close(&exhibit->showcase);
        demo_close(&exhibit->demo);
    }
    free(exhibit);
}

static void release(void *state) {
    Gallery *gallery = state;
    for (int i = 0; i < MAX_EXHIBITS; i++)
        exhibit_destroy(gallery->exhibits[i]);
    demo_close(&gallery->live);
}

static Gallery *gallery_of(App *app) {
    static const Module module = {sizeof(Gallery), release};
    return app_state(app, &module);
}

// Returns whether they can be played.
static bool settle_for_a_picture(Rules *rules) {
    if (!rules->has_level) {
        rules->width = PICTURE_WIDTH;
        rules->height = PICTURE_HEIGHT;
        rules->foods = MIN(rules->foods, 3);
    }
    rules->daily = 0;
    rules->version = 0;
    if (twists_any(rules->twists, TRAIT_VERSUS_ONLY) || mode_get(rules->mode)->is_for_versus)
        rules->snakes = MAX(rules->snakes, 2);
    rules->tick_ms = rules->tick_ms ? CLAMP(rules->tick_ms, BRISKEST_MS, SLOWEST_MS) : 0;
    rules_settle(rules);
    Error unused;
    return rules_check(rules, &unused);
}

static uint64_t key_of(Subject subject) {
    uint64_t key = hash_add(HASH_START, subject.is_staged ? subject.scene : -1);
    key ^= look_fingerprint(subject.look);
    const Rules *rules = subject.rules;
    if (!rules)
        return key;
    const int64_t parts[] = {rules->mode, rules->tick_ms, rules->foods, rules->snakes,
                             rules->twists};
    for (int i = 0; i < COUNT_OF(parts); i++)
        key = hash_add(key, parts[i]);
    if (!rules->has_level)
        return key;
    return hash_add(key, rules->level.wrap) ^
           (subject.level_hash ? subject.level_hash : level_hash(&rules->level));
}

static Exhibit *exhibit_create(Subject subject, uint64_t key) {
    Exhibit *exhibit = allocate(1, sizeof *exhibit);
    exhibit->key = key;
    exhibit->look = *subject.look;
    exhibit->view = view_of_board(NULL, &exhibit->look);
    Rules rules = subject.rules ? *subject.rules : (Rules){0};
    if (subject.is_staged) {
        showcase_open(&exhibit->showcase, subject.scene, &exhibit->view);
        exhibit->view = exhibit->showcase.view;
    } else if (subject.rules && settle_for_a_picture(&rules)) {
        // A level is known by its walls, and may be large: it is not played until it is looked at.
        if (rules.has_level)
            exhibit->demo.game = game_create(&rules, STILL_SEED);
        else
            demo_open(&exhibit->demo, &rules, STILL_SEED, SEAT_EASY);
        exhibit->view = view_of_board(exhibit->demo.game, &exhibit->look);
    }
    return exhibit;
}

static Exhibit *exhibit_of(Gallery *gallery, Subject subject) {
    uint64_t key = key_of(subject);
    Exhibit **place = gallery->exhibits;
    for (int i = 0; i < MAX_EXHIBITS && *place && (*place)->key != key; i++) {
        Exhibit **other = &gallery->exhibits[i];
        if (!*other || (*other)->key == key || (*other)->shown_at < (*place)->shown_at)
            place = other;
    }
    if (!*place || (*place)->key != key) {
        exhibit_destroy(*place);
        *place = exhibit_create(subject, key);
    }
    (*place)->shown_at = ++gallery->showings;
    return *place;
}

// Returns NULL if the rules cannot be played.
static const View *play_live(App *app, const Exhibit *exhibit, Rules rules) {
    Gallery *gallery = gallery_of(app);
    Demo *live = &gallery->live;
    bool is_new = !live->game || gallery->live_key != exhibit->key;
    if (!is_new)
        demo_advance(live, app_now(app));
    if (is_new || demo_is_spent(live)) {
        if (!settle_for_a_picture(&rules))
            return NULL;
        gallery->live_key = exhibit->key;
        live->pacer.serial = &gallery->happenings;
        // It begins where the still picture stood.
        demo_open(live, &rules, is_new ? STILL_SEED : app_new_seed(app), SEAT_MEDIUM);
        demo_run(live, app_now(app));
    }
    app_wake_by(app, pacer_next_wake(&live->pacer));
    gallery->live_view = view_of_board(live->game, &exhibit->look);
    gallery->live_view.reduced_motion = false;
    pacer_show(&live->pacer, live->game, app_now(app), &gallery->live_view.board);
    // Sparks and points would fly out of the picture.
    gallery->live_view.board.happening_count = 0;
    return &gallery->live_view;
}

void gallery_show(App *app, Ui *ui, Subject subject) {
    if (!subject.look)
        subject.look = app_look(app, subject.rules ? subject.rules->mode : MODE_CLASSIC);
    bool is_versus = subject.rules && twists_any(subject.rules->twists, TRAIT_VERSUS_ONLY);
    Look dressed = outfit_dress(subject.outfit ? *subject.outfit : app_settings(app)->outfit,
                                subject.look, is_versus);
    subject.look = &dressed;
    const Exhibit *exhibit = exhibit_of(gallery_of(app), subject);
    bool is_live = ui_is_focused(ui) && subject.rules && !app_settings(app)->reduced_motion;
    const View *live = is_live ? play_live(app, exhibit, *subject.rules) : NULL;
    ui_last(ui)->picture = (ItemPicture){live ? live : &exhibit->view, (uint32_t)exhibit->key};
}
