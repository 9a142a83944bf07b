#include "app/services/kept_game.h"

#include "formats/envelope.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KIND "game"
#define KEY_START "game-"

enum { KEPT_GAME_VERSION = 1 };

Ticket ticket_for(App *app, int64_t uid) {
    Ticket ticket = {.uid = uid, .began_at = app_unix_time(app), .saved_at = app_unix_time(app)};
    snprintf(ticket.key, sizeof ticket.key, KEY_START "%" PRId64, uid);
    return ticket;
}

bool kept_game_is(const Note *note) {
    return text_starts_with(note->key, KEY_START) || text_starts_with(note->key, "suspended");
}

KeptSummary kept_game_summarise(const Ticket *ticket, const Replay *replay) {
    const Rules *rules = &replay->rules;
    KeptSummary summary = {*ticket, .score.points = replay->outcome.snakes[0].score};
    table_key(summary.score.table, rules, false);
    if (rules->has_level)
        memcpy(summary.score.level_name, rules->level.name, LEVEL_TEXT_SIZE);
    for (int i = 0; i < rules->snakes && rules_are_a_match(rules); i++)
        summary.round = MAX(summary.round, 1) + replay->wins[i];
    return summary;
}

char *kept_game_write(const Ticket *ticket, const Replay *replay, const Replay *ghost,
                      int64_t owner) {
    KeptSummary summary = kept_game_summarise(ticket, replay);
    Text text = envelope_begin(KIND, KEPT_GAME_VERSION);
    envelope_add_number(&text, "uid", ticket->uid);
    envelope_add_number(&text, "owner", owner);
    envelope_add_number(&text, "began", ticket->began_at);
    envelope_add_number(&text, "saved", ticket->saved_at);
    envelope_add_number(&text, "keeps seed", ticket->keeps_seed);
    envelope_add_number(&text, "person", ticket->had_person);
    envelope_add_number(&text, "ended", ticket->has_ended);
    envelope_add_text(&text, "table", summary.score.table);
    envelope_add_text(&text, "level", summary.score.level_name);
    envelope_add_number(&text, "points", summary.score.points);
    envelope_add_number(&text, "round", summary.round);
    envelope_enclose(&text, "replay", replay_write(replay));
    if (ghost)
        envelope_enclose(&text, "ghost", replay_write(ghost));
    return envelope_end(&text);
}

static bool read_replay(Replay *replay, const char *text, Error *error) {
    return replay_read(replay, text, strlen(text), error) == REPLAY_SOUND;
}

static KeptSummary peek_bare_replay(const Note *note, Ticket ticket) {
    KeptSummary summary = {.ticket = ticket};
    Replay replay;
    if (!read_replay(&replay, note->text, &summary.problem))
        return summary;
    ticket.uid = replay_uid(&replay);
    ticket.keeps_seed = replay.rules.daily != 0;
    ticket.has_ended = replay.outcome.status != STATUS_PLAYING;
    summary = kept_game_summarise(&ticket, &replay);
    replay_release(&replay);
    return summary;
}

KeptSummary kept_game_peek(const Note *note) {
    KeptSummary summary = {
        .ticket = {.began_at = note->written_at, .saved_at = note->written_at, .had_person = true}};
    Ticket *ticket = &summary.ticket;
    snprintf(ticket->key, sizeof ticket->key, "%s", note->key);
    if (!envelope_is(note->text, KIND))
        return peek_bare_replay(note, *ticket);
    Envelope file;
    if (!envelope_open(&file, note->text, KEPT_GAME_VERSION, &summary.problem))
        return summary;
    ticket->uid = envelope_number(&file, "uid");
    ticket->began_at = envelope_number(&file, "began");
    ticket->saved_at = envelope_number(&file, "saved");
    ticket->keeps_seed = envelope_number(&file, "keeps seed");
    ticket->had_person = envelope_number(&file, "person");
    ticket->has_ended = envelope_number(&file, "ended");
    text_clean(summary.score.table, TABLE_KEY_SIZE, envelope_text(&file, "table"));
    text_clean(summary.score.level_name, LEVEL_TEXT_SIZE, envelope_text(&file, "level"));
    summary.score.points = (int)envelope_number(&file, "points");
    summary.round = (int)envelope_number(&file, "round");
    envelope_close(&file);
    if (ticket->uid <= 0 || ticket->uid >> 53)
        fail(&summary.problem, "its file is cut short or damaged");
    return summary;
}

bool kept_game_read(KeptGame *kept, const Ticket *ticket, const char *text, Error *error) {
    *kept = (KeptGame){.ticket = *ticket};
    if (!envelope_is(text, KIND))
        return read_replay(&kept->replay, text, error);
    Envelope file;
    if (!envelope_open(&file, text, KEPT_GAME_VERSION, error))
        return false;
    bool sound = read_replay(&kept->replay, envelope_text(&file, "replay"), error);
    // A game is worth continuing even if its ghost is damaged.
    Replay ghost;
    if (sound && read_replay(&ghost, envelope_text(&file, "ghost"), &(Error){0}))
        kept->ghost = memcpy(allocate(1, sizeof ghost), &ghost, sizeof ghost);
    envelope_close(&file);
    return sound;
}

void kept_game_release(KeptGame *kept) {
    replay_release(&kept->replay);
    if (kept->ghost)
        replay_release(kept->ghost);
    free(kept->ghost);
}

int64_t replay_uid(const Replay *replay) {
    return INT64_C(1) << 52 | (int64_t)(replay_fingerprint(replay) >> 13);
}
