// Keeps a shortage of memory from ending the server. It holds a block in reserve, which is
// more than an ordinary request needs. When an allocation fails, the block is given up so that
// the requests in hand can finish, and new ones are refused until it is had again. Thread-safe.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Call it once, before starting any thread.
void headroom_start(void);

// Whether the reserve is whole, and `bytes` more could be had besides.
bool headroom_allows(size_t bytes);
