// snake-window, which `snake` becomes, with the same arguments, for what needs the painter.
// On Windows it is snake.exe, which players also start themselves.
#include "cli/commands.h"
#include "host/host.h"
#include "host/load.h"
#include "os/files.h"
#include "window/gif.h"
#include "window/window.h"

#include <stdlib.h>

static ExitStatus run_gif(const Options *options) {
    Replay replay;
    Error error;
    if (!load_replay(&replay, options->file, &error))
        return report(EXIT_FAILED, &error);
    Text gif = {0};
    Outfit outfit = host_load_settings(&error).outfit;
    bool written = gif_draw(&gif, &replay, options->look, outfit, &error) &&
                   file_write(options->output, gif.chars, gif.length, &error);
    free(gif.chars);
    replay_release(&replay);
    return written ? EXIT_OK : report(EXIT_FAILED, &error);
}

int main(int count, char **arguments) {
    (void)count;
    return run_command_line(arguments, &(WindowPart){window_run, run_gif});
}
