// Errands: the moves that are a step toward a meal, such as eating, taking a key or pushing a
// crate the right way.
#pragma once

#include "players/racer/chart.h"

// Fills in `wanted` on a chart.
void errands_mark(Chart *chart);
