// The words with which a director creates and runs a tournament.

import { count, phrase } from './grammar.js';

export default {
  terms: {
    title: 'New tournament',
    create: 'Create the tournament',
    venue: 'Where',
    format: 'Format',
    labels: {
      name: 'Name',
      rounds: 'Rounds',
      minutes: 'Minutes',
      initial: 'Minutes each',
      increment: 'Seconds added a move',
      startsAt: 'Start (optional)',
      invited: 'Only these players can enter (one name a line)',
      brightwell: 'Brightwell constant',
      byeDiscs: 'Discs for a bye',
      country: 'Country, for the .ELO file',
    },
    customClock: 'Another clock…',
    aboutStart: 'With a time, it starts by itself. Without one, you start it.',
    twoGames: 'Two games a pairing, with the sides swapped',
    casual: 'Casual: its games do not count',
    autoAdvance: 'Start each round as soon as the last has ended',
    anyone: 'Anyone',
    usual: 'The usual',
    fixedByEntry: 'Someone has entered, so the place, the game and the clock are fixed.',
    fixedByStart: 'The tournament has started, so some terms are fixed.',
  },

  directing: {
    save: 'Save',
    changeTerms: 'Change the terms',
    startNow: 'Start now',
    /** @param {number} round */
    startRound: (round) => `Start round ${round}`,
    /** @param {number} round */
    pairRound: (round) => `Pair round ${round}`,
    byHand: 'Pair by hand',
    finish: 'Finish the tournament',
    finishEarly: 'Finish now',
    confirmFinish: 'Finish the tournament?',
    aboutFinish: 'The standings become final, and no result can be changed afterwards.',
    unfinishedGames: 'Games that are still going on score nothing.',
    goesOnRecord: 'The games between members go into their records and ratings.',
    delete: 'Delete',
    confirmDelete: 'Delete this tournament, with its list of entrants?',
    changePairings: 'Change the pairings',
    takeBack: 'Take the round back',
    /** @param {number} round */
    confirmTakeBack: (round) => `Take round ${round} back?`,
    takeBackBoard: 'Its pairings are dropped, and you can pair it again.',
    takeBackOnline: 'Its games are called off. Nothing more is paired until you start a round.',

    aboutDiscs: 'Type either side’s discs. Enter saves them and goes to the next board.',
    discsOf: phrase((name) => `Discs of ${name}`),
    /** @type {(board: string, score: string) => string} */
    saved: (board, score) => `Board ${board} saved: ${score}`,
    /** @type {(round: number, board: string, why: string) => string} */
    notSaved: (round, board, why) => `Board ${board} of round ${round} was not saved. ${why}`,
    unsaved: 'A score in the pairings is not saved. Mend it, or drop it with Escape.',
    won: phrase((name) => `${name} won`),
    drawAt: phrase((board) => `Draw at board ${board}`),
    moreFor: phrase((board) => `Forfeit, moves or no result at board ${board}`),
    result: 'Result',
    whoWon: 'Choose the result.',
    forfeit: 'Forfeit: the game was not played',
    moves: 'Moves (optional)',
    clear: 'No result yet',
    clearBoard: 'No result yet, in any game of this board',
    clearBoth: 'This board’s games are cleared together, under “⋯”.',
    /** @param {number} total */
    aboutBareResult: (total) => `Without a score, a win counts ${total}–0.`,
    aboutDeciding: 'This changes only the standings. A game that is going on is called off.',
    decide: 'Decide',
    correct: 'Correct',
  },

  lineup: {
    about: 'Pick two places to swap them. An empty place moves someone.',
    fixed: 'A board that has a result stays as it is.',
    vacant: 'Empty',
    byes: 'Bye (counts as a win)',
    absent: 'Not in this round',
    /** @param {number} board */
    halfEmpty: (board) => `Board ${board} has only one player.`,
    empty: 'Seat two players at a board.',
  },

  entrants: {
    none: 'Nobody has entered yet.',
    name: 'Name',
    member: 'Member',
    /** @param {number} rating */
    rating: (rating) => `Rated ${rating}`,
    addCpu: 'Add a CPU',
    edit: 'Edit',
    strikeOut: 'Strike out',
    confirmStrikeOut: phrase((name) => `Strike ${name} off the list?`),
    withdraw: 'Withdraw',
    confirmWithdraw: phrase((name) => `Withdraw ${name}?`),
    withdrawBoard: 'Their results stay, and they play no further round until you bring them back.',
    withdrawOnline:
      'They forfeit any game that they are in. To stop them from entering again, invite only the others in the terms.',
    bringBack: 'Bring back',
  },

  names: {
    label: 'Paste or type names, one a line',
    lateLabel: 'Add latecomers, one a line',
    columns: 'Columns that make up the name',
    /** @type {(number: number, names: string) => string} */
    preview: (number, names) => `${count(number, 'name')}: ${names}`,
    asMembers: 'Enter members under their accounts, where a name matches',
    add: 'Add',
    noNames: 'There is no name in this text.',
    /** @type {(number: number, members: number) => string} */
    added: (number, members) =>
      `Added ${count(number, 'entrant')}${members ? `, ${members} of them with an account` : ''}.`,
    refused: 'These were not added, and are still in the field:',
    late: 'They play from the next round. To seat them in this one, change its pairings.',
  },

  federation: {
    about: 'For a federation’s rating list. Anyone who can see the tournament can see these.',
    fields: {
      number: 'Player number',
      surname: 'Surname',
      first_name: 'First name',
      country: 'Country',
      rating: 'Federation rating',
    },
    countryExample: 'Such as BEL',
    isNew: 'New to the rating list',
  },

  files: {
    title: 'Downloads',
    names: {
      csv: 'Standings (CSV)',
      pgn: 'Games (PGN)',
      ndjson: 'Games (NDJSON)',
      elo: 'Results (.ELO)',
    },
    about: {
      csv: 'The crosstable, for a spreadsheet',
      pgn: 'Every game, with its event and round',
      ndjson: 'Every game, as a line of JSON',
      elo: 'Ready to send to the federation',
    },
    eloTitle: 'For a federation’s rating list',
    country: 'Country where it is held',
    lacks: 'The .ELO file can be downloaded once it has these:',
    theTournament: 'The tournament',
    sameNumber: phrase((name) => `Another number than ${name}’s`),
    fillIn: 'Fill in',
  },
};
