// The words of the analysis board, the explorer, the puzzles, and retrying a mistake.

import { count, phrase } from './grammar.js';

export default {
  study: {
    review: 'Review',
    tabs: { review: 'Review', analysis: 'Analysis', puzzles: 'Puzzles' },
  },

  analysis: {
    noSuchKind: 'That game cannot be analysed',
    engine: 'Engine',
    off: 'The engine is off.',
    asGuest: 'Switching it on signs you in as a guest.',
    thinking: 'Thinking…',
    exact: 'Solved to the end',
    /** @param {number} plies */
    depth: (plies) => `Depth ${plies}`,
    deeper: 'Go deeper',
    bestLine: 'Best',
    rateLimited: 'Your engine time is used up for now. The board still works.',
    letters: { win: 'W', draw: 'D', loss: 'L' },
    /** @type {Record<'win' | 'draw' | 'loss', (moves?: number) => string>} */
    outcomes: {
      win: (moves) => (moves ? `wins in ${moves}` : 'wins'),
      draw: () => 'draws',
      loss: (moves) => (moves ? `loses in ${moves}` : 'loses'),
    },
    noMoves: 'Play a move on the board. Go back and play another to make a variation.',
    promote: 'Make this the main line',
    remove: 'Delete from here',
    playOn: 'Play the CPU from here',
    paste: 'Paste',
    edit: 'Edit',
    share: 'Share',
    link: 'Link, with the variations',
    transcript: 'Moves to here',
    position: 'Position',
    toReview: 'Back to the review',
  },

  setUp: {
    pasteTitle: 'Paste a game or a position',
    pasted: 'Moves, or a board',
    formats:
      'A board is its squares in row order (X, O and -), and then the side to move (X or O). Files such as PGN go under Review.',
    editTitle: 'Edit the position',
    piece: 'Place',
    erase: 'Erase',
    turn: 'To move',
    clear: 'Clear the board',
    reset: 'Starting position',
    open: 'Analyse',
    unreadable: 'That is neither a list of moves nor a position of this game.',
    impossible: 'That position cannot arise. Check the pieces, and whose turn it is.',
    over: 'The game is already over in that position.',
    /** @type {(number: string, legal: string[]) => string} */
    badMove: (number, legal) =>
      `Move ${number} cannot be played.${legal.length ? ` These can: ${legal.join(', ')}.` : ''}`,
    playTitle: 'Play on against the CPU',
    yourSide: 'Your side',
    uncounted: 'The game is not counted, so you can undo moves and ask for hints.',
  },

  explorer: {
    title: 'Explorer',
    source: 'Games',
    sources: {
      all: 'All games',
      played: 'Played here',
      imported: 'Imported',
      player: 'One player',
    },
    player: 'Player',
    seat: 'Playing as',
    eitherSeat: 'Either',
    namePlayer: 'Type a player’s name.',
    noPlayer: phrase((name) => `Nobody here is called ${name}.`),
    empty: 'No games yet. Those that are played or imported here will appear.',
    noGames: 'No game reached this position within its first 25 moves.',
    total: 'All',
    /** The percents are the first side's wins, the draws, and the second's wins. @type {(games: number, sides: string[], percents: number[]) => string} */
    tally: (games, [first, second], [won, drawn, lost]) =>
      `${count(games, 'game')}: ${first} won ${won}%, ${drawn}% drawn, ${second} won ${lost}%`,
    examples: 'Latest games',
    credit: 'Opening names are from Robert Gatliff’s list.',
  },

  puzzles: {
    daily: 'Daily puzzle',
    puzzle: 'Puzzle',
    yourMiss: 'You missed this in a game',
    /** @param {number} rating */
    rated: (rating) => `Rated ${rating}`,
    win: {
      task: phrase((side) => `${side} to play and win`),
      advice: 'Only one move wins.',
      missed: phrase((move) => `${move} lets the win slip.`),
    },
    draw: {
      task: phrase((side) => `${side} to play and draw`),
      advice: 'Only one move saves the game.',
      missed: phrase((move) => `${move} loses.`),
    },
    keepGoing: 'Right so far. Keep going.',
    outcomes: { solved: 'Solved', failed: 'Not solved', givenUp: 'The solution' },
    /** @type {(side: string, move: string) => string} */
    next: (side, move) => `Next in the solution: ${side}, ${move}.`,
    giveUp: 'Give up',
    solution: 'Solution',
    analyse: 'Analysis board',
    nextPuzzle: 'Next puzzle',
    source: 'See the game that it is from',
    link: 'Link to this puzzle',
    yourRating: 'Your puzzle rating',
    asGuest: 'Your first move signs you in as a guest, and starts your puzzle rating.',
    /** @type {(solved: number, failed: number) => string} */
    tally: (solved, failed) => `${solved} solved, ${failed} missed`,
    more: 'More puzzles',
    nearMe: 'Near my rating',
    mine: 'From my games',
    noMisses: 'Your games have no missed endgame that you have not tried since.',
    noneLeft: 'You have tried every puzzle. More come from the games that are played here.',
    thisOne: 'This is your next puzzle. Solve it, or give it up.',
  },

  retry: {
    /** @type {(number: number, total: number) => string} */
    title: (number, total) => `Mistake ${number} of ${total}`,
    task: phrase((side) => `Find a better move for ${side}`),
    played: phrase((move) => `The game went ${move}.`),
    found: 'Well found',
    /** @type {Record<'best' | 'good' | 'better' | 'same' | 'noBetter', (move: string, best: string) => string>} */
    verdicts: {
      best: (move) => `Nothing is better than ${move}.`,
      good: (move, best) => `${move} is good too. The engine’s choice is ${best}.`,
      better: (move) => `${move} is an improvement, but there is more. Try another.`,
      same: (move) => `${move} is the move of the game. Try another.`,
      noBetter: (move) => `${move} is no better. Try another.`,
    },
    answer: phrase((move) => `The answer is ${move}`),
    showAnswer: 'Show the answer',
    next: 'Next mistake',
    skip: 'Skip',
    finish: 'Finish',
  },
};
