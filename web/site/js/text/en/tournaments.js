// The words with which anyone finds, follows and enters a tournament.

import { count, phrase } from './grammar.js';

/** @typedef {(one?: string, other?: string) => string} Reason */

export default {
  tournamentLists: {
    titles: {
      mine: 'Your tournaments',
      open: 'Open for entry',
      running: 'Playing now',
      finished: 'Finished',
    },
    none: {
      mine: 'Those that you enter or direct appear here.',
      open: 'None is open. Anyone can create one.',
      running: 'None is being played right now.',
      finished: 'None has finished yet.',
    },
  },

  tournament: {
    /** @type {Wording.Table} */
    formats: { swiss: 'Swiss', round_robin: 'Round robin', knockout: 'Knockout', arena: 'Arena' },
    /** @type {Wording.Table} */
    aboutFormats: {
      swiss: 'Everyone plays each round, against someone with about the same points.',
      round_robin: 'Everyone meets everyone. Nobody can enter after the start.',
      knockout:
        'Who loses is out. A level pairing goes to any discs, then a play-off, then the higher seed.',
      arena:
        'Play as many games as you can until time is up. A win is 2 points and a draw 1, doubled after two wins in a row.',
    },
    venues: { online: 'Online', board: 'Over the board' },
    /** @type {Wording.Table} */
    statuses: { open: 'Open', running: 'Running', finished: 'Finished' },
    entered: 'Entered',
    /** The last rounds of a knockout, from the last. */
    stages: ['Final', 'Semi-finals', 'Quarter-finals'],
    /** @param {number} number */
    rounds: (number) => count(number, 'round'),
    /** @param {number} number */
    minutes: (number) => count(number, 'minute'),
    /** @param {number} number */
    entrantCount: (number) => count(number, 'entrant'),
    /** @type {(round: number, rounds: number) => string} */
    roundOf: (round, rounds) => `Round ${round} of ${rounds}`,
    /** @param {number} round */
    shortRound: (round) => `R${round}`,
    board: phrase((number) => `Board ${number}`),
    points: phrase((points) => `${points} ${['1', '½'].includes(points) ? 'point' : 'points'}`),
    startsIn: 'Starts in',
    timeLeft: 'Time left',
    startsWithTwo: 'It starts as soon as two have entered.',
    directorStarts: 'The director starts it.',
    allIn: 'All results are in. The director goes on from here.',
    /** @type {(done: number, boards: number) => string} */
    resultsIn: (done, boards) => `${done} of ${count(boards, 'board')} finished`,

    sectionsLabel: 'Parts of the tournament',
    /** @type {Wording.Table} */
    sections: {
      round: 'Pairings',
      games: 'Games',
      standings: 'Standings',
      crosstable: 'Crosstable',
      bracket: 'Bracket',
      entrants: 'Entrants',
      files: 'Files',
    },
    previousRound: 'Previous round',
    nextRound: 'Next round',
    print: 'Print',
    finalStandings: 'Final standings',
    during: phrase((round) => `${round}: standings so far`),
    after: phrase((round) => `${round}: standings`),
    columns: {
      name: 'Name',
      rounds: 'Rounds',
      recent: 'Latest games',
      points: 'Points',
      quotient: 'BQ',
      tiebreak: 'Tie-break',
      wins: 'Wins',
      discs: 'Discs',
    },
    /** @type {(byRound: boolean, hasDiscs: boolean) => string} */
    legend: (byRound, hasDiscs) =>
      `Each game shows the entrant’s side and points${byRound ? ', the opponent’s rank (#)' : ''}${hasDiscs ? ', and their own discs' : ''}.`,
    withdrawn: 'Withdrawn',
    streak: 'On a streak: the next game scores double',
    bye: 'Bye',
    byes: phrase((names) => `Bye: ${names}`),
    /** @type {Wording.Table} */
    fates: {
      win: 'won',
      loss: 'lost',
      draw: 'drew',
      void: 'no result',
      pending: 'playing',
      bye: 'bye',
      missed: 'not paired',
    },
    /** @type {(round: number, fate: string, opponent: string) => string} */
    story: (round, fate, opponent) =>
      `Round ${round}: ${fate}${opponent && ` against ${opponent}`}`,
    remarks: {
      void: 'No result',
      forfeit: 'Forfeit',
      decided: 'By the director',
      playOff: 'Play-off',
    },
    over: 'Over',
    notPlayed: 'Not played',
    toCome: 'Yet to start',
    lastGames: 'The last games',
    noGames: 'There is no game to show.',

    link: 'Link to share',
    directedBy: 'Directed by ',
    /** @type {(constant: number, byeDiscs: number) => string} */
    aboutQuotient: (constant, byeDiscs) =>
      `Ties go by the Brightwell quotient (BQ): discs, plus ${constant} times the opponents’ points. A bye is a win with ${byeDiscs} discs.`,
    aboutSum: 'Ties go by the sum of the opponents’ points.',
    twoGames: 'Each pairing plays two games, with the sides swapped.',
    aboutNoShow: 'Who makes no first move in time forfeits, and is withdrawn.',
    counted: 'Its games count for the scoreboard.',
    notCounted: 'Its games do not count for the scoreboard.',
    invited: phrase((names) => `By invitation: ${names}`),
    projector: 'Projector view',
    fullScreen: 'Full screen',
    refused: phrase((detail) => `${detail.charAt(0).toUpperCase()}${detail.slice(1)}.`),
  },

  entering: {
    enter: 'Enter',
    enterAgain: 'Enter again',
    withdraw: 'Withdraw',
    confirmWithdraw: 'Withdraw from this tournament?',
    canReturn: 'You finish any game that you are in, and get no more until you enter again.',
    forfeitsRest: 'You finish any game that you are in, and forfeit those that follow.',
    toGame: 'Go to your game',
    entered: 'You are in.',
    standBy: 'You are in. Keep this site open: it tells you when your game starts.',
    bye: 'You have a bye in this round, which counts as a win.',
    /** @type {(board: number, side: string, opponent: string) => string} */
    seated: (board, side, opponent) =>
      `You play ${opponent} at board ${board}. Your side: ${side}.`,
    withdrawn: 'You are withdrawn, and get no more games.',
    withdrawnOnline:
      'You are withdrawn, as happens also to anyone who misses a first move. Enter again to get more games.',
    knockedOut: 'You are out of this tournament.',
    /** @param {number} rank */
    placed: (rank) => `You finished in place ${rank}.`,
    byInvitation: 'Only those who are invited can enter.',
  },

  /** By the keys in `tournaments/refusals.js`. @satisfies {Record<string, Reason>} */
  tournamentRefusals: {
    /** @type {Reason} */
    scoreRange: (total) => `A side’s discs are a number from 0 to ${total}.`,
    /** @type {Reason} */
    scoreSum: (sum, total) =>
      `These add up to ${sum}, and must add up to ${total}. Empty squares count for the winner.`,
    /** @type {Reason} */
    illegalMove: (number) => `Move ${number} cannot be played.`,
    stopsEarly: () => 'The moves stop before the end of the game. Choose who won, too.',
    unreadableMoves: () => 'These moves cannot be read as a game from the standard start.',
    contradiction: () => 'The moves lead to another result.',
    /** @type {Reason} */
    noResultYet: (board, round) => `Board ${board} of round ${round} has no result yet.`,
    /** @type {Reason} */
    hasResult: (board) => `Board ${board} has a result. Clear it first.`,
    /** @type {Reason} */
    hasBegun: (board) => `Board ${board} has a result or a move already.`,
    needsTwo: () => 'A round needs at least two entrants.',
    noRoundsLeft: () => 'The last round has been played.',
    /** @type {Reason} */
    roundsPaired: (rounds) => `${rounds} rounds are paired already.`,
    finished: () => 'The tournament is finished.',
    noLateEntry: () => 'The tournament has started, and takes no late entries.',
    notInvited: () => 'This tournament is by invitation. Ask its director.',
    notDirector: () => 'Only the tournament’s director can do this.',
    needsAdmin: () => 'Finishing this tournament changes ratings, so an admin has to do it.',
    nameTaken: () =>
      'That name has entered already. For another person, add something that tells the two apart.',
    /** @type {Reason} */
    badName: (longest) => `A name has 1 to ${longest} characters.`,
    reservedName: () => 'A name cannot begin with “cpu:” or “deleted:”.',
    /** @type {Reason} */
    full: (most) => `This format takes ${most} entrants at most.`,
    tooMany: () => 'You direct too many unfinished tournaments. Finish or delete one.',
    wasPaired: () => 'This entrant has been paired. Withdraw them instead.',
    fixed: () => 'Some of these terms are fixed, now that someone has entered or play has begun.',
    /** @type {Reason} */
    byeDiscs: (total) => `A bye’s discs are a number from 0 to ${total}.`,
    /** @type {Reason} */
    noSuchPlayer: (name) => `Nobody here is called ${name}.`,
  },
};
