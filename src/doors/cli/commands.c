#include "cli/commands.h"
#include "cli/parts.h"
#include "os/streams.h"

#include <stdio.h>

static ExitStatus run_part(Part part, char **arguments) {
    Error error;
    become_part(part, arguments, &error);
    return report(EXIT_FAILED, &error);
}

static ExitStatus run(const Options *options, const WindowPart *window) {
    if (is_given(options, OPTION_HELP))
        return run_help(options);
    if (is_given(options, OPTION_VERSION)) {
        puts("snake " SNAKE_VERSION);
        return finish_output();
    }
    switch (options->command) {
    case COMMAND_SIM:
        return run_sim(options);
    case COMMAND_VERIFY:
        return run_verify(options);
    case COMMAND_SCORES:
        return run_scores(options);
    case COMMAND_EXPORT:
        return run_export(options);
    case COMMAND_LINK:
        return run_link(options);
    case COMMAND_GIF:
        return window ? window->run_gif(options) : run_part(PART_WINDOW, options->arguments + 1);
    case COMMAND_LEVEL_CHECK:
        return run_level_check(options);
    case COMMAND_LEVEL_LIST:
        return run_level_list(options);
    case COMMAND_SERVE:
        return run_part(PART_SERVER, options->arguments + 2);
    case COMMAND_SUBMIT:
        options->arguments[1] = "submit"; // in whatever case it was typed
        return run_part(PART_NET, options->arguments + 1);
    default:
        return run_on_screen(options, window ? window->run : NULL);
    }
}

int run_command_line(char **arguments, const WindowPart *window) {
    streams_open();
    Options options;
    Error error;
    return (int)(options_parse(&options, arguments, &error) ? run(&options, window)
                                                            : report(EXIT_USAGE, &error));
}
