// Finds the app's screens by trying all that each one offers, so none has to be listed.
#pragma once

#include "sights.h"

// The walk is the same every time. It fails unless it finds every screen that the source defines,
// and so must run in the tests/ folder.
void walk_screens(Visitor *visitor, void *context);
