#include "terminal/terminal.h"

const bool terminal_is_built = false;

bool terminal_run(Host *host, int *stop_signal, Error *error) {
    (void)host;
    *stop_signal = 0;
    return fail(error, "this build has no terminal game; leave out --terminal");
}
