// Each command reports its own errors.
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "cli/screen.h"

// What only the program with the window can do.
typedef struct {
    WindowRunner *run;
    ExitStatus (*run_gif)(const Options *options);
} WindowPart;

// All of main(). Without a `window`, it hands over to that program where one is needed.
int run_command_line(char **arguments, const WindowPart *window);

ExitStatus run_help(const Options *options);
ExitStatus run_sim(const Options *options);
ExitStatus run_verify(const Options *options);
ExitStatus run_scores(const Options *options);
ExitStatus run_export(const Options *options);
ExitStatus run_link(const Options *options);
ExitStatus run_level_check(const Options *options);
ExitStatus run_level_list(const Options *options);
