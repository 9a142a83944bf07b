// Passing games, levels and backups from one player's machine to another's.
#include "rig.h"

#include "formats/backup.h"
#include "formats/campaign.h"
#include "formats/share.h"

#include <stdlib.h>
#include <string.h>

static void paste(Rig *rig, const char *text) {
    send(rig, (Input){.kind = INPUT_PASTE, .text = text});
    view(rig);
}

static Rig *at_title(void) {
    Rig *rig = rig_create();
    rig_restart(rig);
    return rig;
}

static void play_one(Rig *rig, Key key) {
    rig_start(rig, rig_options(rig, &FEAST));
    play_out(rig, key);
}

// To free().
static char *exported(Rig *rig) {
    rig_restart(rig);
    choose(rig, "More");
    choose(rig, "Backup");
    choose(rig, "Export");
    assert_contains(view(rig)->notice, "Saved as ");
    return text_copy(folder_text(&rig->outside->files, view(rig)->notice + strlen("Saved as ")));
}

static void import(Rig *rig, const char *backup, const char *title) {
    rig_restart(rig);
    paste(rig, backup);
    assert_string_equal(view(rig)->title, title);
}

TEST(a_challenge_opens_on_beat_this_and_races_the_ghost) {
    Rig *rig = rig_create(), *friend = at_title();
    play_one(rig, PRESS_RIGHT);
    choose(rig, "Share");
    choose(rig, "Challenge link");
    paste(friend, rig->outside->clipboard);
    assert_string_equal(view(friend)->title, "Beat this");
    assert_contains(view(friend)->subtitle, "3 points");
    choose(friend, "Race it");
    assert_non_null(view(friend)->board.ghost);
    assert_int_equal(game(friend)->seed, 1);
    rig_destroy(friend);
    rig_destroy(rig);
}

TEST(a_link_that_is_pasted_in_mid_game_keeps_the_game) {
    Rig *rig = rig_play((Rules){0});
    press(rig, PRESS_UP);
    pass(rig, 300);
    paste(rig, "https://example.org/#replay1-cut");
    assert_contains(view(rig)->notice, "cut short");
    assert_string_equal(view(rig)->title, "Paused");

    Level level;
    campaign_level(&level, 3);
    char *link = share_level(&level);
    paste(rig, link);
    assert_string_equal(game(rig)->rules.level.name, level.name);
    rig_restart(rig);
    choose(rig, "Continue");
    assert_false(game(rig)->rules.has_level);
    free(link);
    rig_destroy(rig);
}

TEST(a_field_takes_what_is_pasted) {
    Rig *rig = at_title();
    choose(rig, "More");
    choose(rig, "Settings");
    choose(rig, "Name");
    paste(rig, "Zo\033ë\n");
    press(rig, PRESS_ENTER);
    assert_string_equal(rig->outside->settings.name, "Zoë");
    rig_destroy(rig);
}

TEST(a_path_that_is_dropped_on_the_open_screen_is_opened_and_not_typed) {
    Rig *rig = at_title();
    choose(rig, "More");
    choose(rig, "Open");
    rig->stalls = true;
    paste(rig, "/downloads/game.replay");
    assert_string_equal(item_named(rig, "Link or file")->value, "");
    assert_true(rig->held_count == 1 && rig->held[0].kind == REQUEST_READ_FILE);
    assert_string_equal(rig->held[0].key, "/downloads/game.replay");
    rig_destroy(rig);
}

TEST(backups_merge_both_ways_without_doubles) {
    Rig *home = rig_create(), *away = rig_create();
    home->outside->settings.look = LOOK_DARK;
    home->outside->settings.volume = 10;
    away->outside->settings.volume = 90;
    home->outside->settings.favourites[0] = (CustomGame){.mode = 1, .foods = 2};
    away->outside->settings.favourites[0] = (CustomGame){.mode = 1, .foods = 3};
    play_one(home, PRESS_RIGHT);
    play_one(home, PRESS_UP);
    play_one(away, PRESS_DOWN);
    folder_put(&home->outside->levels, "mine", "name: Mine\n\n.....\n.>...\n.....\n..#..\n.....\n");

    char *first = exported(home);
    for (int i = 0; i < 2; i++) {
        import(away, first, "Imported");
        assert_int_equal(stored_count(away->outside), 3);
        assert_int_equal(away->outside->levels.count, 1);
    }
    const Settings *merged = &away->outside->settings;
    int got[] = {merged->look, merged->volume, merged->favourites[0].foods,
                 merged->favourites[1].foods, merged->favourites[2].mode};
    assert_memory_equal(got, ((int[]){LOOK_DARK, 90, 3, 2, 0}), sizeof got);
    Score there = stored_score(away->outside, 1), here = stored_score(home->outside, 0);
    assert_true(there.uid == here.uid && there.played_at == here.played_at && there.ranked);
    assert_string_equal(there.table, here.table);

    char *second = exported(away);
    import(home, second, "Imported");
    assert_int_equal(stored_count(home->outside), 3);
    free(first);
    free(second);
    rig_destroy(home);
    rig_destroy(away);
}

TEST(games_that_the_first_release_numbered_alike_are_both_kept) {
    Rig *rigs[] = {rig_create(), rig_create()};
    for (int i = 0; i < 2; i++) {
        play_one(rigs[i], i ? PRESS_UP : PRESS_RIGHT);
        Database *db = &rigs[i]->outside->database;
        Score score = stored_score(rigs[i]->outside, 0);
        char *replay = games_replay(db, score.uid);
        games_remove(db, score.uid);
        score.uid = 1;
        games_add(db, &score, replay);
        free(replay);
    }
    for (int i = 0; i < 4; i++) {
        char *backup = exported(rigs[i % 2]);
        import(rigs[1 - i % 2], backup, "Imported");
        assert_int_equal(stored_count(rigs[1 - i % 2]->outside), 2);
        free(backup);
    }
    rig_destroy(rigs[0]);
    rig_destroy(rigs[1]);
}

TEST(a_damaged_backup_changes_nothing) {
    Rig *home = rig_create(), *away = rig_create();
    home->outside->settings.look = LOOK_DARK;
    play_one(home, PRESS_RIGHT);
    char *backup = exported(home);
    for (size_t at = strlen("snake backup: 1\n"); backup[at + 1]; at += 3) {
        char was = backup[at];
        backup[at] = at % 2 ? '\0' : was == '7' ? '8' : '7';
        import(away, backup, "Nothing was imported");
        backup[at] = was;
    }

    // Its checksum is right, but its second game did not go as it says.
    BackupWriter writer = {0};
    Score score = stored_score(home->outside, 0);
    char *replay = games_replay(&home->outside->database, score.uid);
    backup_add_setting(&writer, "look", "dark");
    backup_add_game(&writer, &score, replay);
    strstr(replay, "seed: 1")[6] = '2';
    backup_add_game(&writer, &score, replay);
    char *forged = backup_end(&writer);
    import(away, forged, "Nothing was imported");
    assert_contains(view(away)->subtitle, "Line 4");
    assert_int_equal(stored_count(away->outside), 0);
    assert_int_equal(away->outside->settings.look, LOOK_OF_MODE);
    free(forged);
    free(replay);
    free(backup);
    rig_destroy(home);
    rig_destroy(away);
}

TEST(a_backup_reads_as_windows_saves_it) {
    Rig *home = rig_create(), *away = rig_create();
    play_one(home, PRESS_RIGHT);
    char *backup = exported(home);
    Text saved = {0};
    text_add(&saved, "\xEF\xBB\xBF");
    for (const char *at = backup; *at; at++)
        text_add(&saved, *at == '\n' ? " \r\n\r%c" : "%c", *at);
    import(away, saved.chars, "Imported");
    assert_int_equal(stored_count(away->outside), 1);
    free(saved.chars);
    free(backup);
    rig_destroy(home);
    rig_destroy(away);
}

RUN_TESTS(CASE(a_challenge_opens_on_beat_this_and_races_the_ghost),
          CASE(a_link_that_is_pasted_in_mid_game_keeps_the_game),
          CASE(a_field_takes_what_is_pasted),
          CASE(a_path_that_is_dropped_on_the_open_screen_is_opened_and_not_typed),
          CASE(backups_merge_both_ways_without_doubles),
          CASE(games_that_the_first_release_numbered_alike_are_both_kept),
          CASE(a_damaged_backup_changes_nothing), CASE(a_backup_reads_as_windows_saves_it))
