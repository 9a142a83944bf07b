#include "app/services/unfinished.h"

#include "app/services/records.h"
#include "engine/hash.h"
#include "engine/random.h"
#include "formats/medals.h"
#include "round/match.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    KeptSummary summary;
    uint64_t text_hash; // of the note as it was listed, so that it is read only once
} KeptEntry;

typedef struct {
    KeptEntry *entries; // from the latest
    size_t count, capacity;
    int64_t owner;
} Unfinished;

static void release(void *state) {
    Unfinished *unfinished = state;
    free(unfinished->entries);
}

static Unfinished *unfinished_of(App *app) {
    static const Module module = {sizeof(Unfinished), release};
    return app_state(app, &module);
}

static KeptEntry *find(App *app, const char *key) {
    Unfinished *all = unfinished_of(app);
    for (size_t i = 0; i < all->count; i++)
        if (strcmp(all->entries[i].summary.ticket.key, key) == 0)
            return &all->entries[i];
    return NULL;
}

static void forget(App *app, const char *key) {
    Unfinished *all = unfinished_of(app);
    KeptEntry *entry = find(app, key);
    if (entry)
        memmove(entry, entry + 1, (size_t)(all->entries + --all->count - entry) * sizeof *entry);
}

static void remember(App *app, const KeptEntry *entry) {
    Unfinished *all = unfinished_of(app);
    forget(app, entry->summary.ticket.key);
    all->entries = reserve(all->entries, &all->capacity, all->count + 1, sizeof *entry);
    size_t i = all->count++;
    for (; i > 0 && all->entries[i - 1].summary.ticket.saved_at <= entry->summary.ticket.saved_at;
         i--)
        all->entries[i] = all->entries[i - 1];
    all->entries[i] = *entry;
}

const KeptSummary *unfinished_at(App *app, int index) {
    const Unfinished *all = unfinished_of(app);
    for (size_t i = 0; i < all->count; i++) {
        const KeptSummary *kept = &all->entries[i].summary;
        if ((!kept->ticket.has_ended || kept->problem.text[0]) && index-- == 0)
            return kept;
    }
    return NULL;
}

bool unfinished_open(App *app, const char *key, KeptGame *kept) {
    KeptEntry *entry = find(app, key);
    const char *text = notes_text(app, key);
    if (!entry || !text) {
        app_notify(app, "%s", tr("That game has been finished in another window"));
        return false;
    }
    Error *problem = &entry->summary.problem;
    if (!problem->text[0] && kept_game_read(kept, &entry->summary.ticket, text, problem))
        return true;
    app_notify(app, tr("The game cannot be continued: %s"), problem->text);
    return false;
}

void unfinished_discard(App *app, const char *key) {
    notes_write(app, key, NULL, NULL);
    forget(app, key);
}

static Ticket next_ticket(App *app, const Ticket *ticket) {
    Ticket next = ticket_for(app, ticket->uid + 1);
    next.keeps_seed = ticket->keeps_seed;
    next.had_person = ticket->had_person;
    return next;
}

Ticket unfinished_next_round(App *app, const Ticket *ticket, const Replay *round, Replay *next) {
    *next = match_next_round(round, ticket->keeps_seed ? round->seed + 1
                                                       : random_below(round->seed, 0, UINT32_MAX));
    Game *game = game_create(&next->rules, next->seed);
    next->outcome = game_outcome(game);
    game_destroy(game);
    return next_ticket(app, ticket);
}

void unfinished_sweep(App *app) {
    const Unfinished *all = unfinished_of(app);
    for (size_t i = all->count; i-- > 0;) {
        Ticket ticket = all->entries[i].summary.ticket;
        const Filing *filing = ticket.has_ended ? records_filing(app, ticket.uid) : NULL;
        // Until the next round is safe, this note is all that holds the match.
        Ticket next = next_ticket(app, &ticket);
        bool holds_match = notes_text(app, next.key) && notes_state(app, next.key) != NOTE_STORED;
        if (filing && filing->state == FILING_SAVED && !holds_match)
            unfinished_discard(app, ticket.key);
    }
}

static void write_note(App *app, const Ticket *ticket, const Replay *replay, const Replay *ghost,
                       NoteHandler *then) {
    Unfinished *all = unfinished_of(app);
    all->owner = all->owner ? all->owner : app_new_uid(app);
    char *text = kept_game_write(ticket, replay, ghost, all->owner);
    remember(app, &(KeptEntry){kept_game_summarise(ticket, replay), hash_text(text)});
    notes_write(app, ticket->key, text, then);
}

static void make_room(App *app) {
    int count = 0;
    const KeptSummary *oldest = NULL;
    for (int i = 0; unfinished_at(app, i); i++) {
        const KeptSummary *kept = unfinished_at(app, i);
        count += !kept->problem.text[0];
        if (!kept->problem.text[0] && !notes_is_held(app, kept->ticket.key))
            oldest = kept;
    }
    KeptGame kept;
    if (count <= MAX_UNFINISHED || !oldest || !unfinished_open(app, oldest->ticket.key, &kept))
        return;
    app_notify(
        app,
        tr_count("There is room for %d unfinished game, so the oldest is now in Recent games",
                 "There is room for %d unfinished games, so the oldest is now in Recent games",
                 MAX_UNFINISHED),
        MAX_UNFINISHED);
    unfinished_end(app, &kept.ticket, &kept.replay);
    kept_game_release(&kept);
}

static void after_keeping(App *app, const char *key) {
    if (notes_state(app, key) == NOTE_TAKEN)
        forget(app, key);
    else if (notes_state(app, key) == NOTE_STORED)
        make_room(app);
    unfinished_sweep(app);
}

void unfinished_keep(App *app, const Ticket *ticket, const Replay *replay, const Replay *ghost) {
    write_note(app, ticket, replay, ghost, after_keeping);
}

static Score score_for(App *app, const Ticket *ticket, const Replay *replay) {
    const Rules *rules = &replay->rules;
    Score score = score_of(replay);
    score.uid = ticket->uid;
    score.played_at = ticket->saved_at;
    memcpy(score.name, app_settings(app)->name, NAME_SIZE);
    if (ticket->had_person)
        score.steered =
            replay->by_program && rules->snakes == 1 ? STEERED_WITH_HELP : STEERED_BY_PLAYER;
    // A past day's game can be played later, but does not mend a streak.
    if (score.ranked && !score.by_program && rules->daily == date_at(ticket->began_at))
        score.streak_day = rules->daily;
    // The points of a game that was given up were really scored, and the board showed them as best.
    if (score.status == STATUS_PLAYING)
        score.ranked = rules->snakes == 1 && !replay_ignores_seed(replay) &&
                       !twists_any(rules->twists, TRAIT_NEVER_KILLS);
    return score;
}

static void discard_if_found(App *app, const Request *request, const Reply *reply) {
    const KeptEntry *entry = find(app, request->key);
    if (reply->count == 0 || !entry || entry->summary.ticket.has_ended)
        return;
    forget(app, request->key);
    notes_write(app, request->key, NULL, after_keeping);
}

// A note can outlive its game's storing, if it could be neither marked nor removed.
static void discard_if_stored(App *app, const Ticket *ticket) {
    app_request(app,
                (Request){.kind = REQUEST_FIND_SCORES,
                          .query = {FIND_UID, .value = ticket->uid, .limit = 1},
                          .key = text_copy(ticket->key)},
                discard_if_found);
}

static void keep_next_round(App *app, const Ticket *ticket, const Replay *round) {
    if (!match_goes_on(round) || !ticket->had_person)
        return;
    Replay start;
    Ticket next = unfinished_next_round(app, ticket, round, &start);
    if (notes_text(app, next.key) || records_filing(app, next.uid))
        return;
    unfinished_keep(app, &next, &start, NULL);
    discard_if_stored(app, &next);
}

// Stores the game of a note that is marked as ended, or that could not be marked.
static void store_ended(App *app, const char *key) {
    const KeptEntry *entry = find(app, key);
    if (!entry)
        return;
    Ticket ticket = entry->summary.ticket;
    const Filing *filing = records_filing(app, ticket.uid);
    if (notes_state(app, key) == NOTE_TAKEN) {
        forget(app, key);
        if (filing && filing->state != FILING_SAVED)
            records_withdraw(app, ticket.uid);
        return;
    }
    bool is_known = filing && filing->state != FILING_TAKEN;
    KeptGame kept;
    if (!is_known || entry->summary.round > 0) {
        if (!unfinished_open(app, key, &kept))
            return;
        Score score = score_for(app, &ticket, &kept.replay);
        if (!is_known)
            records_add(app, &score, replay_write(&kept.replay));
        keep_next_round(app, &ticket, &kept.replay);
        kept_game_release(&kept);
    }
    if (records_filing(app, ticket.uid)->state != FILING_SAVED)
        records_store(app, ticket.uid);
}

void unfinished_end(App *app, const Ticket *ticket, const Replay *replay) {
    Ticket ended = *ticket;
    ended.has_ended = true;
    Score score = score_for(app, &ended, replay);
    records_add(app, &score, replay_write(replay));
    write_note(app, &ended, replay, NULL, store_ended);
}

static void take_note(App *app, const Note *note) {
    const KeptEntry *known = find(app, note->key);
    uint64_t hash = hash_text(note->text);
    if (known && known->text_hash == hash)
        return;
    KeptEntry entry = {kept_game_peek(note), hash};
    remember(app, &entry);
    if (entry.summary.problem.text[0]) {
        char *news =
            text_format(tr("an unfinished game cannot be continued, and is left as it is: %s"),
                        entry.summary.problem.text);
        app_warn(app, news);
        free(news);
    } else if (!entry.summary.ticket.has_ended) {
        discard_if_stored(app, &entry.summary.ticket);
    }
}

void unfinished_take_list(App *app, const Request *request, const Reply *reply) {
    notes_take_list(app, request, reply);
    Note note;
    for (int i = 0; notes_at(app, i, &note); i++)
        if (kept_game_is(&note))
            take_note(app, &note);

    // Storing a game may change the entries, so this goes by a copy.
    const Unfinished *all = unfinished_of(app);
    size_t count = all->count;
    KeptSummary *listed = allocate(count, sizeof *listed);
    for (size_t i = 0; i < count; i++)
        listed[i] = all->entries[i].summary;
    for (const KeptSummary *kept = listed; kept < listed + count; kept++) {
        const char *key = kept->ticket.key;
        const Filing *filing = records_filing(app, kept->ticket.uid);
        bool is_under_way =
            notes_state(app, key) == NOTE_WRITING || (filing && filing->state == FILING_SAVING);
        if (!notes_text(app, key))
            forget(app, key);
        else if (kept->ticket.has_ended && !kept->problem.text[0] && !is_under_way)
            store_ended(app, key);
    }
    free(listed);
    unfinished_sweep(app);
}

void unfinished_refresh(App *app) {
    app_request(app, (Request){.kind = REQUEST_LIST_NOTES}, unfinished_take_list);
}
