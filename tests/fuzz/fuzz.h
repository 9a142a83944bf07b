// What the libFuzzer targets share. Each fuzz_NAME.c is one target.
#pragma once

#include "formats/replay.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Like assert(), whatever the build.
#define REQUIRE(condition) ((condition) ? (void)0 : broken(#condition, __FILE__, __LINE__))
_Noreturn void broken(const char *condition, const char *file, int line);

// The input as a run of decisions, which are all zero once it is used up.
typedef struct {
    const uint8_t *data;
    size_t size;
} Choices;

// A number below `bound`, which is at most 65536.
int choose(Choices *choices, int bound);

// Up to `most` bytes, as text to free().
char *choose_text(Choices *choices, size_t most);

// Settled rules, or false if the choices cannot be played. Boards are small, for speed.
bool choose_rules(Choices *choices, Rules *rules);

// Text that is fit for a screen: UTF-8 without control characters.
void require_clean(const char *text);

// Reads a level, which must then be playable and read back the same, or have a proper error.
void try_level(const uint8_t *data, size_t size, const char *file_name);

// The replay's text must read back as itself.
void require_round_trip(const Replay *replay);

// Whether a replay claims a length that is legal but too slow for a fuzzer.
bool is_slow_replay(const uint8_t *data, size_t size);
