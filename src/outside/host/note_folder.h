// The app's notes, each a file of the folder "kept".
#pragma once

#include "app/request.h"

// The list and all that it points to are one block, to free().
Note *note_files_list(int *count);

// Serves a REQUEST_WRITE_NOTE.
bool note_files_write(const Request *request, bool *taken, Error *error);
