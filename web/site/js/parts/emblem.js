import { svg } from '../dom.js';

/** @type {(className: string, d: string) => SVGElement} */
const path = (className, d) => svg('path', { class: className, d });

/** @type {(x: number, y: number, radius: number) => string} */
const circle = (x, y, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** @type {Record<string, () => SVGElement[]>} */
const DRAWINGS = {
  othello: () => [
    path('rule', 'M24 0v48M0 24h48'),
    path('white', circle(13, 13, 8) + circle(35, 35, 8)),
    path('black', circle(35, 13, 8) + circle(13, 35, 8)),
  ],
  tictactoe: () => [
    path('rule', 'M24 5v38M5 24h38'),
    path('cross', 'M8 8l10 10M18 8l-10 10M30 30l10 10M40 30l-10 10'),
    path('nought', circle(35, 13, 5.5)),
  ],
  bingo: () => [
    path(
      'rule',
      [0, 1, 2].flatMap((x) => [0, 1, 2].map((y) => circle(11 + 13 * x, 11 + 13 * y, 4))).join(''),
    ),
    path('called', circle(11, 11, 5.5) + circle(24, 24, 5.5) + circle(37, 37, 5.5)),
  ],
};

/** A small picture of a kind of game. @param {string} kind */
export const emblem = (kind) =>
  svg(
    'svg',
    { class: 'emblem', 'data-kind': kind, viewBox: '0 0 48 48', 'aria-hidden': 'true' },
    DRAWINGS[kind]?.(),
  );

/** Whether the page can draw this kind. @param {string} kind */
export const isKnownKind = (kind) => kind in DRAWINGS;
