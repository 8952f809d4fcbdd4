// Helpers for the English words. Every other language has the types of these files.

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** Returns its argument, typed as a function from string to string. @param {Wording.Phrase} words */
export const phrase = (words) => words;
