/** The codes of the languages that have a catalogue. The build fills it in. */
declare const CATALOGUES: string[];
