#pragma once

#include "base/time.h"

Time clock_now(void);
