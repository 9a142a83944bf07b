// Every screen, and the ways into those that need more than app_open().
#pragma once

#include "app/services/records.h"
#include "app/services/session.h"

extern const Screen title_screen, more_screen, modes_screen, custom_screen, versus_screen,
    daily_screen, levels_screen, help_screen, settings_screen, keys_screen, play_screen,
    result_screen, scores_screen, unfinished_screen, own_levels_screen;
extern const Screen twists_screen, boards_screen, looks_screen, calendar_screen, outfit_screen,
    campaign_screen, finale_screen;

// Each starts a game as session.h does, and shows it.
void play_start(App *app, const Launch *launch);
void play_again(App *app);
void play_level(App *app, const Level *level);
void campaign_play(App *app, const CampaignStage *stage);

// Continues the one thing that waits, or lists them if there are more.
void continue_button(App *app, Ui *ui);
void play_continue(App *app, const char *key);

// The way to the daily game, with the streak.
void daily_button(App *app, Ui *ui);
void daily_open(App *app, Date day);

// For the result of a person's daily game: adds its medal to the view, and declares the button
// that copies it. Each does nothing after any other game.
void show_daily_result(App *app, Ui *ui);
void daily_result_button(App *app, Ui *ui);

// The way to the time trials, with a picture.
void trials_button(App *app, Ui *ui);

// The choice of slow, normal or fast.
void pace_choice(App *app, Ui *ui);

// The rules of a mode at the player's chosen pace, not settled.
Rules paced_rules(App *app, ModeId mode);

// Those under which a level is played, not settled.
Rules level_rules(App *app, const Level *level);

// The rules on the custom game screen, not settled.
// Without the mode and the twists that only the other kind of game can have.
Rules custom_rules(App *app, bool is_versus);

void versus_start(App *app);

extern const Screen online_screen;

// Whether the custom game is being made for a room, and giving it to that room.
bool custom_is_for_room(const App *app);
void room_use_custom(App *app);

// A player who was steering for dear life is still pressing keys when a result opens.
#define DEAF_TIME MILLISECONDS(500)

// The title and the subtitle of a versus round's result. The view has its names already.
void show_round_result(Ui *ui, const Game *game, bool wins_match);

// What a key that could cost the game asks first.
typedef enum { ASKS_NOTHING, ASKS_RESTART, ASKS_LEAVE, ASKS_QUIT } PauseQuestion;

// `key` is the one that asked, which also confirms.
void pause_open(App *app, PauseQuestion question, Key key);

// Gives a hint or hands over to the autopilot, by that binding, but asks first in a game that has
// had no help yet.
void assist_offer(App *app, Binding help);

// Asks before something that cannot be undone. The strings are copied.
void confirm_open(App *app, const char *title, const char *subtitle, const char *verb,
                  void (*confirmed)(App *app));

// Says whether the text will do, and if so uses it.
typedef bool PromptAnswer(App *app, const char *text, Error *error);

// The title, the subtitle and the label must last for ever.
void prompt_open(App *app, const char *title, const char *subtitle, const char *label,
                 const char *text, PromptAnswer *answer);

// Asks for the player's name, and then sends the game `unsent` unless that is NULL.
void name_ask(App *app, const Score *unsent);

// Asks for the address of a `snake serve`, and keeps it as the setting.
void server_ask(App *app);

// Declares the button that sends a game to the leaderboard, if it can be sent.
void send_button(App *app, Ui *ui, const Score *score);

// Declares the way to the secret that holds the player's name, if there is a leaderboard.
void secret_button(App *app, Ui *ui);
void language_button(App *app, Ui *ui);

// Declares the button that keeps the level being played, if the player does not have it.
void keep_level_button(App *app, Ui *ui);

// Declares a result's way to the board alone: a key, and a button too if the look has cleared it.
void final_board_offer(App *app, Ui *ui);

// For the table of a game, or with NULL for that of the mode that was played last.
void leaders_open(App *app, const Score *like);

void statistics_open(App *app);
void stored_game_open(App *app, const Score *score);

// One that `is_foreign`, from a link, a file or the leaderboard, can be kept.
void viewer_open(App *app, const Replay *replay, bool is_foreign);

typedef enum { TO_WATCH, TO_WATCH_OTHERS, TO_RACE, TO_SHARE } ReplayUse;
void replay_use(App *app, const Replay *replay, ReplayUse use);

// Loads a replay first: a stored one by its uid, or with REQUEST_FETCH_REPLAY the leaderboard's.
void replay_load_and_use(App *app, RequestKind kind, int64_t id, ReplayUse use);

// Offers a link to the player. It takes the fragment, which is from share.h.
void share_link(App *app, char *fragment);

// Puts text on the clipboard, and says so.
void share_text(App *app, const char *text);
