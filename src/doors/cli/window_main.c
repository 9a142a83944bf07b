// snake-window, which `snake` becomes, with the same arguments, to play in a window.
#include "cli/screen.h"
#include "window/window.h"

int main(int count, char **arguments) {
    (void)count;
    Options options;
    Error error;
    return (int)(options_parse(&options, arguments, &error) ? run_on_screen(&options, window_run)
                                                            : report(EXIT_USAGE, &error));
}
