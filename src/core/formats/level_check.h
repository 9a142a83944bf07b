// What level_check() finds, with its place.
#pragma once

#include "base/text.h"
#include "engine/level.h"

// As level_check(), and sets `row` to the row of the fault where it has one.
bool level_check_rows(const Level *level, int *row, Error *error);
