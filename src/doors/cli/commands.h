// Each command reports its own errors.
#pragma once

#include "cli/options.h"
#include "cli/output.h"

ExitStatus run_help(const Options *options);
ExitStatus run_sim(const Options *options);
ExitStatus run_verify(const Options *options);
ExitStatus run_scores(const Options *options);
ExitStatus run_export(const Options *options);
ExitStatus run_link(const Options *options);
ExitStatus run_level_check(const Options *options);
ExitStatus run_level_list(const Options *options);
