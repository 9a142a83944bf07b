// Plays the scene's sounds, and the worlds' tunes.

/** @import {Game} from "./game.js" */

const RATE = 44100;

// A running audio device costs power even when it is silent.
const REST_AFTER_MS = 10_000;

// The tunes have nothing high in them, and this halves the time and memory that one takes.
const MUSIC_RATE = RATE / 2;
const FADE_SECONDS = 0.03;

/** @param {Float32Array<ArrayBuffer>} samples @param {number} sampleRate */
function bufferOf(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** @param {number} volume From 0 to 100. */
const gainOf = (volume) => (volume / 100) ** 2;

export class Speaker {
  #game;
  /** @type {AudioContext | undefined} */
  #audio;
  /** @type {AudioBuffer[]} */
  #buffers = [];
  #restTimer = 0;
  /** The latest tune, and how far into it playing stopped. */
  #tune = { number: -1, buffer: /** @type {AudioBuffer | null} */ (null), seconds: 0 };
  /** @type {{source: AudioBufferSourceNode, gain: AudioParam, volume: number, began: number} | undefined} */
  #playing;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** Call it on the player's gestures: a browser lets sound start only after one. */
  wake() {
    if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    // With no audio device these fail, and that is no error.
    if (audio.state !== "running") audio.resume().catch(() => {});
    clearTimeout(this.#restTimer);
    const rest = () => this.#playing || audio.suspend().catch(() => {});
    this.#restTimer = setTimeout(rest, REST_AFTER_MS);
  }

  /** @param {number} sound */
  #buffer(sound) {
    this.#buffers[sound] ??= bufferOf(this.#game.samples("sound", sound), RATE);
    return this.#buffers[sound];
  }

  /** @param {number[]} sounds @param {number} volume From 0 to 100. */
  play(sounds, volume) {
    if (!sounds.length || !volume) return;
    this.wake();
    const audio = this.#audio;
    if (!audio) return;
    for (const sound of sounds) {
      const source = new AudioBufferSourceNode(audio, { buffer: this.#buffer(sound) });
      source.connect(new GainNode(audio, { gain: gainOf(volume) })).connect(audio.destination);
      source.start();
    }
  }

  /** Starts, changes or stops the music. @param {number} tune @param {number} volume */
  follow(tune, volume) {
    if (!volume || tune !== this.#tune.number) this.#stopMusic();
    if (volume && !this.#playing) this.#startMusic(tune);
    if (!this.#audio || !this.#playing || this.#playing.volume === volume) return;
    this.#playing.volume = volume;
    this.#playing.gain.setTargetAtTime(gainOf(volume), this.#audio.currentTime, FADE_SECONDS);
  }

  /** @param {number} number */
  #startMusic(number) {
    this.wake();
    const audio = this.#audio;
    if (!audio) return;
    if (number !== this.#tune.number) {
      const buffer = bufferOf(this.#game.samples("music", number, MUSIC_RATE), MUSIC_RATE);
      this.#tune = { number, buffer, seconds: 0 };
    }
    const { buffer, seconds } = this.#tune;
    const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
    const fader = new GainNode(audio, { gain: 0 });
    source.connect(fader).connect(audio.destination);
    source.start(0, seconds % (buffer?.duration ?? 1));
    this.#playing = { source, gain: fader.gain, volume: 0, began: audio.currentTime - seconds };
  }

  #stopMusic() {
    if (!this.#audio || !this.#playing) return;
    const now = this.#audio.currentTime;
    this.#playing.gain.setTargetAtTime(0, now, FADE_SECONDS);
    this.#playing.source.stop(now + 7 * FADE_SECONDS);
    this.#tune.seconds = now - this.#playing.began;
    this.#playing = undefined;
    // That starts the wait for the device's rest.
    this.wake();
  }
}
