// The kinds of game that the page knows, each exported under its `kind` in the API.

export { default as bingo } from './bingo.js';
export { default as connectfour } from './connectfour.js';
export { antiothello, othello6, othello10 } from './othello/variants.js';
export { default as othello } from './othello.js';
export { default as tictactoe } from './tictactoe.js';
