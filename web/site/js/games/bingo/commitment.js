// Checks that the server did not change a bingo card during a game. The server publishes a hash
// of both cards and a secret salt at the start, and the salt at the end.

import { SEATS } from '../../game.js';

/** @typedef {import('../bingo.js').State} State */

/**
 * @param {State} earlier the first state that this page saw of the game
 * @param {State} final
 */
export function matchesCommitment(earlier, { salt, cards }) {
  const isSame = (/** @type {Api.Seat} */ seat) =>
    !earlier.cards[seat] || `${earlier.cards[seat]}` === `${cards[seat]}`;
  return (
    SEATS.every(isSame) && sha256(`${salt}:${cards.first}:${cards.second}`) === earlier.commitment
  );
}

const PRIMES = [...Array(312).keys()].filter(
  (number, _, all) => number > 1 && all.slice(2, number).every((divisor) => number % divisor),
);
const fraction = (/** @type {number} */ number) => ((number % 1) * 2 ** 32) >>> 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * SHA-256 in hex, after FIPS 180-4. `crypto.subtle` cannot be used: browsers withhold it from a
 * page served over plain HTTP, as from a server at home.
 * @param {string} message
 */
export function sha256(message) {
  const bytes = new TextEncoder().encode(message);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set([...bytes, 0x80]);
  const view = new DataView(padded.buffer);
  view.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
  let hash = START;
  for (let offset = 0; offset < padded.length; offset += 64) {
    const words = Uint32Array.from({ length: 64 }, (_, i) =>
      i < 16 ? view.getUint32(offset + 4 * i) : 0,
    );
    for (let i = 16; i < 64; i++) {
      const [x, y] = [words[i - 15], words[i - 2]];
      const mixedX = rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3);
      const mixedY = rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10);
      words[i] = words[i - 16] + mixedX + words[i - 7] + mixedY;
    }
    const mixed = ROUNDS.reduce(([a, b, c, d, e, f, g, h], constant, i) => {
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
      const majority =
        (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = h + choice + constant + words[i];
      return [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
    }, hash);
    hash = hash.map((word, i) => (word + mixed[i]) >>> 0);
  }
  return hash.map((word) => word.toString(16).padStart(8, '0')).join('');
}
