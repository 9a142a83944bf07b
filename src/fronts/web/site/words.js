/**
 * Marks a sentence for translators. The app translates it before showing it.
 * @param {string} text
 */
export const N_ = (text) => text;
