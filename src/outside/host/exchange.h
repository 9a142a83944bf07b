// Files that the player passes to others, or gets from them. Each serves a Job's request.
#pragma once

#include "host/worker.h"

bool exchange_read(Job *job, Error *error);
bool exchange_save(Job *job, Error *error);

// For a worker that may be kept waiting, as drawing takes seconds.
void serve_gif(Job *job, void *unused);
