// Every screen, and the ways into those that need more than app_open().
#pragma once

#include "app/state.h"

extern const Screen title_screen, modes_screen, custom_screen, versus_screen, daily_screen,
    levels_screen, help_screen, settings_screen, play_screen, result_screen, scores_screen,
    game_screen, statistics_screen, editor_screen, editor_menu_screen;

// The rules of a mode at the player's chosen pace, settled.
Rules paced_rules(const App *app, ModeId mode);

// The rules on the custom game screen, not settled.
Rules custom_rules(const App *app);

void versus_set_defaults(App *app);
void versus_start(App *app);

// `asked_by` is the key that would have cost the game, or 0 for a plain pause.
void pause_open(App *app, Key asked_by);

void prompt_open(App *app, const char *title, const char *subtitle, const char *label,
                 const char *text, PromptAnswer answer);

// Asks for the player's name, and then sends the record `unsent` unless that is 0.
void name_ask(App *app, int64_t unsent);

// Declares the button that sends a record to the leaderboard, if it can be sent.
void send_button(App *app, Ui *ui, int64_t serial);

// With a table's key, or NULL to choose among the usual ones.
void leaders_open(App *app, const char *table);

void viewer_open(App *app, const Replay *replay);

// Watches, races or shares a replay.
void replay_use(App *app, const Replay *replay, Purpose purpose);

const CampaignEntry *campaign_entries(App *app);
void campaign_play(App *app, int index);
void levels_take_reply(App *app, const Request *request, const Reply *reply);

// `level` is NULL for a new one, and `key` is NULL unless it has a file.
void editor_open(App *app, const Level *level, const char *key);
void editor_try(App *app);
void editor_share(App *app);
void editor_save(App *app);
void editor_ask_to_leave(App *app, bool quitting);
// Saves unsaved work under a new name, when there is no chance to ask.
void editor_rescue(App *app);
void editor_show(App *app, Ui *ui);
void editor_take_reply(App *app, const Request *request, const Reply *reply);
