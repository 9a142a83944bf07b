#include "window/speaker.h"

#include "base/memory.h"
#include "scene/sound.h"
#include "window/jukebox.h"

#include <SDL.h>

enum { BUFFER_SAMPLES = 512, LINGER_MS = 1200 };

// Each sound has one voice, which starts over if it is played again.
typedef struct {
    float *samples;
    int length, played;
} Voice;

struct Speaker {
    SDL_Thread *thread;
    SDL_mutex *lock; // guards all that follows
    SDL_cond *changed;
    bool wanted, ending;
    Uint64 close_at; // in SDL's ticks, unless it is wanted
    float gain;
    Voice voices[SOUND_COUNT];
    Jukebox jukebox;
};

static void mix_voices(void *context, Uint8 *bytes, int size) {
    Speaker *speaker = context;
    Sint16 *out = (void *)bytes;
    float music[BUFFER_SAMPLES];
    int count = size / (int)sizeof *out;
    SDL_LockMutex(speaker->lock);
    for (int i = 0; i < count; i++) {
        if (i % BUFFER_SAMPLES == 0)
            jukebox_play(&speaker->jukebox, music, MIN(BUFFER_SAMPLES, count - i));
        float sum = 0;
        for (Voice *voice = speaker->voices; voice < speaker->voices + SOUND_COUNT; voice++)
            if (voice->played < voice->length)
                sum += voice->samples[voice->played++];
        out[i] = (Sint16)(CLAMP(sum * speaker->gain + music[i % BUFFER_SAMPLES], -1, 1) *
                          SDL_MAX_SINT16);
    }
    SDL_UnlockMutex(speaker->lock);
}

static void ignore_alsa(const char *file, int line, const char *function, int error,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// On a machine with no sound card, ALSA would print a screenful of complaints.
static void *quieten_alsa(void) {
    void *library = SDL_LoadObject("libasound.so.2");
    int (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...));
    *(void **)&set_handler =
        library ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : NULL;
    if (set_handler)
        set_handler(ignore_alsa);
    return library;
}

static SDL_AudioDeviceID open_device(Speaker *speaker) {
    SDL_AudioSpec spec = {.freq = SOUND_RATE,
                          .format = AUDIO_S16SYS,
                          .channels = 1,
                          .samples = BUFFER_SAMPLES,
                          .callback = mix_voices,
                          .userdata = speaker};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return 0;
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, false, &spec, NULL, 0);
    if (device)
        SDL_PauseAudioDevice(device, false);
    return device;
}

// Sleeps until the device is needed, or until it no longer is. Returns false at the end.
static bool wait_until_needed(Speaker *speaker, bool needed) {
    SDL_LockMutex(speaker->lock);
    for (;;) {
        Uint64 now = SDL_GetTicks64();
        bool lingering = now < speaker->close_at;
        if (speaker->ending || (speaker->wanted || lingering) == needed)
            break;
        SDL_CondWaitTimeout(speaker->changed, speaker->lock,
                            lingering ? (Uint32)(speaker->close_at - now) : SDL_MUTEX_MAXWAIT);
    }
    bool ending = speaker->ending;
    SDL_UnlockMutex(speaker->lock);
    return !ending;
}

static int keep_device(void *context) {
    Speaker *speaker = context;
    void *alsa = NULL;
    while (wait_until_needed(speaker, true)) {
        alsa = alsa ? alsa : quieten_alsa();
        SDL_AudioDeviceID device = open_device(speaker);
        wait_until_needed(speaker, false);
        if (device)
            SDL_CloseAudioDevice(device);
        // Even with no device open, SDL would keep looking for new ones.
        if (SDL_WasInit(SDL_INIT_AUDIO))
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        // What had no device to play on must not be heard when one appears.
        SDL_LockMutex(speaker->lock);
        for (int i = 0; i < SOUND_COUNT && !device; i++)
            speaker->voices[i].played = speaker->voices[i].length;
        SDL_UnlockMutex(speaker->lock);
    }

    if (alsa)
        SDL_UnloadObject(alsa);
    return 0;
}

Speaker *speaker_create(void) {
    Speaker *speaker = allocate(1, sizeof *speaker);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        speaker->voices[sound] =
            (Voice){sound_synthesise(sound), sound_length(sound), sound_length(sound)};
    speaker->lock = SDL_CreateMutex();
    speaker->changed = SDL_CreateCond();
    if (speaker->lock && speaker->changed)
        speaker->thread = SDL_CreateThread(keep_device, "speaker", speaker);
    return speaker;
}

void speaker_destroy(Speaker *speaker) {
    if (speaker->thread) {
        SDL_LockMutex(speaker->lock);
        speaker->ending = true;
        SDL_CondSignal(speaker->changed);
        SDL_UnlockMutex(speaker->lock);
        SDL_WaitThread(speaker->thread, NULL);
    }
    if (speaker->changed)
        SDL_DestroyCond(speaker->changed);
    if (speaker->lock)
        SDL_DestroyMutex(speaker->lock);
    for (int i = 0; i < SOUND_COUNT; i++)
        free(speaker->voices[i].samples);
    free(speaker);
}

void speaker_play(Speaker *speaker, SoundSet sounds, int volume, Music music, bool more_soon) {
    if (!speaker->thread)
        return;
    bool wanted = (more_soon && volume > 0) || music.volume > 0;
    SDL_LockMutex(speaker->lock);
    speaker->gain = sound_gain(volume);
    speaker->jukebox.wanted = music;
    for (int i = 0; i < SOUND_COUNT; i++)
        if (sounds & SOUND_BIT(i))
            speaker->voices[i].played = 0;
    if (sounds || wanted != speaker->wanted) {
        speaker->wanted = wanted;
        speaker->close_at = SDL_GetTicks64() + LINGER_MS;
        SDL_CondSignal(speaker->changed);
    }
    SDL_UnlockMutex(speaker->lock);
}
