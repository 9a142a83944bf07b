// Owns the terminal: starts curses, catches signals, and puts everything back,
// even after a crash. There is one terminal, so its state is static.
#pragma once

#include "app/input.h"
#include "base/text.h"

bool tty_open(Error *error);
void tty_close(void);

// Whether the mouse is ours. While it is not, the user can select text.
void tty_take_mouse(bool take);

// Asks the terminal to put text on the clipboard, as for host_set_clipboard().
const char *tty_copy(const char *text);

// Ends tty_wait() early. Safe from any thread.
void tty_wake(void *unused);

// Sleeps until there is input, a signal or a wake, or for `timeout` unless that is TIME_NEVER.
void tty_wait(Time timeout);

// Acts on a resize or Ctrl-Z, and says whether there was one.
bool tty_was_disturbed(void);

// The signal that asks us to stop, or 0. A terminal that has gone counts as SIGHUP.
int tty_stop_signal(void);
