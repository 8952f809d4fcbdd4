// The words of the import view.

import { count, phrase } from './grammar.js';

export default {
  imports: {
    title: 'Review a game',
    paste: 'Paste a game',
    file: 'Or choose a file',
    encoding: 'The file’s encoding',
    detectEncoding: 'Automatic',
    formats:
      'A list of moves, PGN, GGF, SGF, CSV or WTHOR. A variant must be named in PGN, GGF or SGF. For the names in a .wtb file, choose its .JOU and .TRN files together with it.',
    nothing: 'Paste a game, or choose a file.',
    emptyFile: 'That file is empty.',
    oneFile: 'Choose one file at a time. Only WTHOR’s .wtb, .JOU and .TRN files go together.',
    noGameFound: 'No game was found in that.',
    sending: 'Sending…',
    reading: 'Reading the games…',
    /** @type {(read: number, rejected: number) => string} */
    summary: (read, rejected) =>
      `${count(read, 'game')} read${rejected ? `, ${rejected} left out` : ''}`,
    /** @type {(number: number, reason: string) => string} */
    rejected: (number, reason) => `Game ${number}: ${reason}`,
    /** @param {number} line */
    atLine: (line) => `Line ${line}: `,
    /** @type {(number: number, move: string) => string} */
    atMove: (number, move) => `Move ${number}, “${move}”: `,
    /** @param {string[]} moves */
    legalMoves: (moves) => ` Playable: ${moves.join(', ')}.`,
    /** By a rejection's `code`. Each phrase is given its `found`. @type {Record<string, Wording.Phrase | undefined>} */
    causes: {
      invalid_move: () => 'That is not a square.',
      occupied: () => 'That square is taken.',
      flips_nothing: () => 'It turns nothing over.',
      pass_not_allowed: () => 'There is a move, so a pass is not allowed.',
      game_over: () => 'The game was already over.',
      out_of_turn: () => 'It was the other side’s turn.',
      no_moves: () => 'The record has no moves.',
      other_game: (game) => `This is a record of another game (${game}).`,
      board_size: (size) => `A board of this size (${size}) cannot be read from this record.`,
      invalid_position: (square) =>
        `The starting position cannot be read${square && ` (${square})`}.`,
      edited_board: () => 'The board is edited in the middle of the game.',
      unclosed: (bracket) => `A bracket, “${bracket}”, is not closed.`,
      cut_short: () => 'The file is cut short.',
      name_list: () => 'This is only a list of names. Choose its .wtb file together with it.',
      malformed: () => 'The file is not well formed.',
      not_text: () => 'This is not a text file.',
      invalid_encoding: (encoding) => `This is not valid ${encoding}. Choose the file’s encoding.`,
    },
    /** A cause that `causes` lacks is shown in the server's words. @param {Api.Rejection} rejection */
    otherCause: ({ detail }) => detail,
    /** @param {number} games */
    reflected: (games) =>
      `${count(games, 'game')} began from the mirrored start and ${games === 1 ? 'was' : 'were'} reflected. A review shows the file’s own squares.`,
    reflectedGame: 'Reflected',
    importedOn: phrase((date) => `Imported ${date}`),
    searchFor: 'Player or event',
    search: 'Search',
    from: 'Imported from',
    to: 'Imported until',
    noMatch: 'No imported game matches.',
    yourGames: 'Your finished games',
    earlier: 'Games that you imported',
    noGames: 'Games that you finish will be listed here.',
  },
};
