#include "window/jukebox.h"

#include "base/memory.h"
#include "scene/music.h"
#include "scene/sound.h"

#include <string.h>

#define FADE_STEP (10.0F / SOUND_RATE)

void jukebox_play(Jukebox *jukebox, float *samples, int count) {
    Music wanted = jukebox->wanted;
    memset(samples, 0, (size_t)count * sizeof *samples);
    if (jukebox->gain == 0 && wanted.volume == 0)
        return;
    if (jukebox->gain == 0 && wanted.world != jukebox->world)
        *jukebox = (Jukebox){.wanted = wanted, .world = wanted.world};

    int length = music_length(jukebox->world, SOUND_RATE);
    for (int done = 0, more; done < count; done += more) {
        more = MIN(count - done, length - jukebox->played);
        music_add(jukebox->world, SOUND_RATE, jukebox->played, samples + done, more);
        jukebox->played = (jukebox->played + more) % length;
    }
    float target = wanted.world == jukebox->world ? sound_gain(wanted.volume) : 0;
    for (int i = 0; i < count; i++) {
        jukebox->gain = CLAMP(target, jukebox->gain - FADE_STEP, jukebox->gain + FADE_STEP);
        samples[i] *= jukebox->gain;
    }
}
