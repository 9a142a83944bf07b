// Plays sounds. Opening a device is slow and an open one is never idle, so a thread
// opens it when it is wanted and closes it again. With no device, all is just silent.
#pragma once

#include "app/view.h"
#include "scene/sound.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Speaker Speaker;

// Between these two, no other thread may start or stop a part of SDL.
Speaker *speaker_create(void);
void speaker_destroy(Speaker *speaker);

// Starts a Frame's sounds, and follows a view's music. While `more_soon`, the device is kept ready
// for the next sound.
void speaker_play(Speaker *speaker, SoundSet sounds, int volume, Music music, bool more_soon);
