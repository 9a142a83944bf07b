// An app on a native machine: its clock, and the files, database, network and
// bots behind its requests. Slow work runs on other threads.
#pragma once

#include "app/app.h"
#include "host/own_server.h"
#include "os/clock.h"

typedef struct {
    const char *record_path;               // or NULL
    const char *bot_commands[MAX_SNAKES];  // for each SEAT_BOT
    const char *own_bot;                   // in a room, whichever snake it is given
    bool tells_bots_last;                  // the state in which their game ended
    Listening listening;                   // for hosting a game
    void (*on_record)(const char *replay); // or NULL; sees each REQUEST_RECORD
} HostOptions;

typedef struct Host Host;

// Reads config.ini over the defaults. Bad lines are skipped, and described in
// `problems`, whose text is otherwise empty.
Settings host_load_settings(Error *problems);

// Creates the app, adding entropy and the date to its options. Nothing is read
// or written before the first host_pump().
Host *host_open(const HostOptions *options, const AppOptions *app_options);

App *host_app(Host *host);

// `wake` is called, from any thread, when host_pump() has a reply to deliver.
// Once it has been replaced, by NULL if need be, it is not called again.
void host_set_waker(Host *host, void (*wake)(void *context), void *context);

// `copy` puts text on the clipboard, and returns what to tell the player. Without it, nothing can
// be shared.
void host_set_clipboard(Host *host, const char *(*copy)(const char *text));

// Gives the app an input, and first the date, which may have changed while it slept.
void host_input(Host *host, const Input *input);

// Delivers replies, advances the app and starts its new requests. Never blocks.
void host_pump(Host *host, Time now);

// Finishes saving, ends the bots and frees the app. Returns false if the app
// failed, or if its last requests could not be saved.
bool host_close(Host *host, Error *error);
