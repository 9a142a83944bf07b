// The optional parts are programs of their own, so that `snake` starts at once
// and runs without their libraries.
#pragma once

#include "base/text.h"

typedef enum { PART_WINDOW, PART_SERVER, PART_NET } Part;

// Replaces this program with the part. If it returns, the error says what to
// install. The slot before `arguments` is borrowed for the program's name.
void become_part(Part part, char **arguments, Error *error);
