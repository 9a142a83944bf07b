// What level_check() finds, with its place.
#pragma once

#include "engine/level.h"
#include "formats/text.h"

// As level_check(), and sets `row` to the row of the fault where it has one.
bool level_check_rows(const Level *level, int *row, Error *error);
