// A short name for this device, by which its owner can tell it from their others.

// Each list goes from the particular to the general, since Edge also claims to be Chrome and Safari.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR\//,
  Samsung: /SamsungBrowser/,
  LINE: / Line\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** @param {Record<string, RegExp>} patterns */
const firstMatch = (patterns) =>
  Object.keys(patterns).find((name) => patterns[name].test(navigator.userAgent)) ?? [];

/** Such as "Safari · iPhone", which reads the same in every language. */
export const deviceLabel = () => [BROWSERS, SYSTEMS].flatMap(firstMatch).join(' · ') || null;
