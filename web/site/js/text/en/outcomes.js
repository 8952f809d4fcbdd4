// How a game ended, and the notices about a player’s games.

import { phrase } from './grammar.js';

export default {
  outcome: {
    you: 'You',
    youWin: 'You win',
    youLose: 'You lose',
    wins: phrase((name) => `${name} wins`),
    drawn: 'It is a draw',
    aborted: 'The game was called off',
    forfeited: 'The game was forfeited',
    unfinishedRecord: 'The record stops here',
    /**
     * By the result's `reason`. Each phrase is given the loser's name.
     * @type {Record<string, Wording.Phrase>}
     */
    reasons: {
      completed: () => 'The game was played to the end.',
      resigned: (who) => `${who} resigned.`,
      timeout: (who) => `${who} ran out of time.`,
      recorded: () => 'The record states this result.',
      agreed: () => 'Both sides agreed.',
    },
    score: phrase((score) => `The score is ${score}.`),
    entered: 'It was played on a real board.',
    voided: phrase((reason) => `An admin voided the game: “${reason}”`),
    someone: 'A player',
    noFirstMove: phrase((who) => `${who} made no first move in time.`),
    /**
     * By the game's `abort_reason`. Each phrase is given the name of whoever ended the game.
     * @type {Record<string, Wording.Phrase | undefined>}
     */
    abortReasons: {
      withdrawn: (who) => `${who} withdrew it before it began.`,
      declined: (who) => `${who} declined the challenge.`,
      expired: () => 'Nobody took the seat in time.',
      no_first_move: () => 'A first move was not made in time.',
      called_off: (who) => `${who} called it off.`,
      decided_by_director: () => 'The tournament’s director decided the board.',
      pairing_cancelled: () => 'The tournament’s director took the pairing back.',
      player_disabled: () => 'A player has been disabled on this server.',
      player_deleted: () => 'A player’s account was deleted.',
    },
  },

  notices: {
    challenge: phrase((name) => `${name} challenges you.`),
    start: phrase((name) => `Your game against ${name} has started.`),
    startAndTurn: phrase((name) => `Your game against ${name} has started. It is your turn.`),
    paired: phrase((name) => `Your tournament game against ${name} has started.`),
    turn: phrase((name) => `It is your turn against ${name}.`),
    draw: phrase((name) => `${name} offers a draw.`),
    declined: phrase((name) => `${name} declined the draw.`),
    withdrawn: phrase((name) => `${name} withdrew the offer of a draw.`),
    /** @type {(name: string, outcome: string) => string} */
    ending: (name, outcome) => `Against ${name}: ${outcome}`,
    unsent: phrase((move) => `Your move (${move}) will be sent when the connection is back.`),
    /** @type {(move: string, reason: string) => string} */
    refused: (move, reason) => `Your move (${move}) was not played. ${reason}`,
    /** Why a move was refused, by the error's `code`. @type {Wording.Table} */
    tooLate: { game_over: 'The game had ended.', stale_ply: 'The game had moved on.' },
    none: 'Nothing is waiting for you.',
    dismiss: 'Mark as read',
    settings: 'Alerts',
    sound: 'Play a sound',
    system: 'Show system notifications',
    cannotNotify: 'This browser offers no system notifications here. They need HTTPS.',
    blocked: 'The browser blocks notifications from this site. Allow them in its settings.',
  },
};
