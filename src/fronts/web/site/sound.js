// Plays the scene's sounds.

/** @import {Game} from "./game.js" */

const RATE = 44100;

// A running audio device costs power even when it is silent.
const REST_AFTER_MS = 10_000;

export class Speaker {
  #game;
  /** @type {AudioContext | undefined} */
  #audio;
  /** @type {AudioBuffer[]} */
  #buffers = [];
  #restTimer = 0;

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
    this.#restTimer = setTimeout(() => audio.suspend().catch(() => {}), REST_AFTER_MS);
  }

  /** @param {number} sound */
  #buffer(sound) {
    if (!this.#buffers[sound]) {
      const samples = this.#game.samples(sound);
      this.#buffers[sound] = new AudioBuffer({ length: samples.length, sampleRate: RATE });
      this.#buffers[sound].copyToChannel(samples, 0);
    }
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
      source.connect(new GainNode(audio, { gain: (volume / 100) ** 2 })).connect(audio.destination);
      source.start();
    }
  }
}
