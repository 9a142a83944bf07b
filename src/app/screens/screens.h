// Every screen, and the ways into those that need more than app_open().
#pragma once

#include "app/services/records.h"
#include "app/services/session.h"

extern const Screen title_screen, modes_screen, custom_screen, versus_screen, daily_screen,
    levels_screen, help_screen, settings_screen, keys_screen, play_screen, result_screen,
    scores_screen;

// Each starts a game as session.h does, and shows it.
void play_start(App *app, const Launch *launch);
void play_again(App *app);

// The rules of a mode at the player's chosen pace, not settled.
Rules paced_rules(App *app, ModeId mode);

// The rules on the custom game screen, not settled.
Rules custom_rules(App *app);

void versus_start(App *app);

// `asked_by` is the key that would have cost the game, or 0 for a plain pause.
void pause_open(App *app, Key asked_by);

// Says whether the text will do, and if so uses it.
typedef bool PromptAnswer(App *app, const char *text, Error *error);

// The title, the subtitle and the label must last for ever.
void prompt_open(App *app, const char *title, const char *subtitle, const char *label,
                 const char *text, PromptAnswer *answer);

// Asks for the player's name, and then sends the record `unsent` unless that is 0.
void name_ask(App *app, int64_t unsent);

// Declares the button that sends a record to the leaderboard, if it can be sent.
void send_button(App *app, Ui *ui, int64_t serial);

// With a table's key, or NULL to choose among the usual ones.
void leaders_open(App *app, const char *table);

void statistics_open(App *app, const Record *of_table);
void stored_game_open(App *app, const Record *record);
void viewer_open(App *app, const Replay *replay);

typedef enum { TO_WATCH, TO_RACE, TO_SHARE } ReplayUse;
void replay_use(App *app, const Replay *replay, ReplayUse use);

// Loads a replay first: a stored one, or with REQUEST_FETCH_REPLAY the leaderboard's.
void replay_load_and_use(App *app, RequestKind kind, int64_t id, ReplayUse use);

// Offers a link to the player. It takes the fragment, which is from share.h.
void share_link(App *app, char *fragment);

// The campaign, without its grids.
typedef struct {
    char name[LEVEL_TEXT_SIZE];
    uint64_t hash;
    int goal;
} CampaignEntry;

const CampaignEntry *campaign_entries(App *app);
void campaign_play(App *app, int index);
