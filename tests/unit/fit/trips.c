#include "trips.h"

#include "../app/party.h"
#include "veteran.h"

#include "formats/backup.h"

#include <stdlib.h>
#include <string.h>

enum { QR_SIDE = 29 };

static void see_all(Sights *sights, Party *party) {
    for (int i = 0; i < party->count; i++)
        sights_take(sights, party->guests[i].rig);
}

static void go(Sights *sights, Party *party, Rig *rig, const char *label) {
    party_choose(party, rig, label);
    see_all(sights, party);
}

static Rig *open_online(Party *party, const char *name) {
    static char qr[QR_SIDE * (QR_SIDE + 1) + 1];
    for (int i = 0; i < QR_SIDE * (QR_SIDE + 1); i++)
        qr[i] = i % (QR_SIDE + 1) == QR_SIDE ? '\n' : "011"[i % 3];
    Rig *rig = party_add(party, party_options(name, NULL));
    rig->outside->qr = qr;
    choose(rig, "Versus");
    choose(rig, "Online");
    return rig;
}

// The friend makes for a wall in each round.
static void play_match(Sights *sights, Party *party, Rig *host, Rig *friend) {
    for (int i = 0; !view(host)->ending.ends_match; i++) {
        assert_true(i < 400);
        if (view(friend)->layout == LAYOUT_BOARD)
            press(friend, PRESS_UP);
        party_pass(party, 250);
        see_all(sights, party);
    }
}

static void visit_a_room(Sights *sights) {
    Party *party = party_create();
    Rig *host = open_online(party, LONG_NAME);
    go(sights, party, host, "Make a room");
    char *link = text_copy(view(host)->subtitle);
    Rig *friend = party_add(party, party_options(LONG_NAME, link));
    party_add(party, party_options(LONG_NAME, link));
    free(link);
    for (int i = 0; i < 2; i++) {
        Rig *rig = i ? friend : host;
        go(sights, party, rig, "Rules");
        press(rig, PRESS_ESCAPE);
        press(rig, PRESS_ESCAPE);
        see_all(sights, party);
        go(sights, party, rig, "Stay");
        go(sights, party, rig, "Ready");
    }
    press(host, PRESS_ESCAPE);
    see_all(sights, party);
    choose(host, "Stay");
    play_match(sights, party, host, friend);
    party_destroy(party);
}

static void wait_for_a_stranger(Sights *sights) {
    Party *party = party_create();
    go(sights, party, open_online(party, LONG_NAME), "Quick match");
    party_pass(party, 30000);
    see_all(sights, party);
    party_destroy(party);
}

static void take_a_challenge_and_a_backup(Sights *sights) {
    Rig *rig = rig_play(FEAST);
    play_out(rig, PRESS_UP);
    char *text = games_replay(&rig->outside->database, stored_score(rig->outside, 0).uid);
    Replay replay;
    assert_int_equal(replay_read(&replay, text, strlen(text), &(Error){0}), REPLAY_SOUND);
    AppOptions options = rig_options(rig, NULL);
    options.opening = OPEN_CHALLENGE;
    options.replay = &replay;
    rig_start(rig, options);
    sights_take(sights, rig);

    BackupWriter writer = {0};
    Score score = stored_score(rig->outside, 0);
    backup_add_game(&writer, &score, text);
    char *backup = backup_end(&writer);
    send(rig, (Input){.kind = INPUT_PASTE, .text = backup});
    pass(rig, 100);
    sights_take(sights, rig);
    free(backup);
    free(text);
    replay_release(&replay);
    rig_destroy(rig);
}

void take_trips(Sights *sights) {
    visit_a_room(sights);
    wait_for_a_stranger(sights);
    take_a_challenge_and_a_backup(sights);
}
