// The screens that no choice in a menu leads to: those that need other people, a link or a file.
#pragma once

#include "sights.h"

void take_trips(Sights *sights);
