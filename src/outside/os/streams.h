// Standard input, output and error.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// Each program that runs on Windows calls this first. The streams then carry UTF-8, with every byte
// unchanged. Even standard error may need fflush().
void streams_open(void);

bool stream_is_terminal(FILE *stream);

// Whether a write's errno says that nobody reads the pipe any more.
bool stream_lost_its_reader(int code);

// Shows why the program is ending, if it was started with no standard error to say that on.
void streams_alert(const char *text);
