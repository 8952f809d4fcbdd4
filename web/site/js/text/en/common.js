// The words that every view can use, and those of the home view.

import { count, phrase } from './grammar.js';

export default {
  ok: 'OK',
  cancel: 'Cancel',
  close: 'Close',
  copy: 'Copy',
  copied: 'Copied.',
  more: 'Show more',
  tryAgain: 'Try again',
  freeSeat: 'Free seat',
  newGame: 'New game',
  pass: 'Pass',
  loading: 'Loading…',
  notCounted: 'Not counted',
  voided: 'Voided',
  realBoard: 'Real board',
  deletedPlayer: 'Deleted player',
  round: phrase((round) => `Round ${round}`),
  movesFirst: phrase((side) => `${side} moves first.`),
  fullStop: '.',
  notFound: 'There is nothing at this address',
  broken: 'Something went wrong. Reloading the page may help.',
  unreachable: 'The server cannot be reached.',
  connectionLost: 'Connection lost. Reconnecting…',
  nav: {
    play: 'Play',
    tournaments: 'Tournaments',
    scoreboard: 'Scoreboard',
    study: 'Study',
    admin: 'Admin',
    signIn: 'Sign in',
    notices: 'Notices',
    /** @param {number} number */
    noticeCount: (number) => (number ? count(number, 'notice') : 'Notices'),
  },

  /** @type {Wording.Table} */
  levels: {
    random: 'Random',
    beginner: 'Beginner',
    novice: 'Novice',
    classic: 'Classic',
    amateur: 'Amateur',
    club: 'Club',
    skilled: 'Skilled',
    strong: 'Strong',
    advanced: 'Advanced',
    veteran: 'Veteran',
    expert: 'Expert',
    elite: 'Elite',
    master: 'Master',
  },
  ladder: {
    marks: { beaten: '(beaten)', next: '(suggested)' },
    tryFirst: phrase((level) => `Each level that you beat gets a tick. Start with ${level}.`),
    tryNext: phrase((level) => `A tick marks a level that you have beaten. Try ${level} next.`),
    atTop: 'You have beaten the strongest level.',
  },
  seats: { first: 'First', second: 'Second' },
  cpuName: phrase((level) => `${level} CPU`),
  perMove: phrase((time) => `${time} a move`),
  /** @type {(first: string, second: string) => string} */
  versus: (first, second) => `${first} vs ${second}`,
  rulesOf: phrase((kind) => `${kind} rules`),
  openingTerms: 'Balanced opening',
  balancedOpening: 'The game starts with a few random moves that leave it about even.',
  houseRules: {
    position: 'House rule: this game starts from a position of its own.',
    freePass: 'House rule: you may pass at any time. Two passes in a row end the game.',
  },

  home: {
    title: 'Start a game',
    yourGames: 'Your games',
    lobby: 'Lobby',
    emptyLobby: 'Nobody is waiting. Open a game, and others will find it here.',
    live: 'Playing now',
    nobodyPlaying: 'Nobody else is playing right now.',
  },

  start: {
    game: 'Game',
    opponent: 'Opponent',
    opponents: {
      cpu: 'CPU',
      friend: 'A friend',
      lobby: 'Lobby',
      match: 'Quick match',
      hotseat: 'Two at one screen',
    },
    /** @type {Wording.Table} */
    aboutOpponent: {
      friend: 'You get a link to send. Or challenge a player by name.',
      lobby: 'Your game waits in the lobby until someone joins it.',
      match: 'Meet the player nearest your rating who wants the same game and clock.',
      hotseat: 'Take turns on this device. The game is not rated.',
    },
    friend: 'Their name (optional)',
    withBots: 'A bot will do too',
    byLink: 'Anyone with the link',
    level: 'Level',
    /** @type {(level: Api.LevelInfo) => string} */
    aboutLevel: ({ description, rating }) => `${description} Rated ${rating}.`,
    seat: 'You move',
    randomSeat: 'Either',
    clock: 'Clock',
    noClock: 'No clock',
    slowClock: '3 days a move',
    opening: 'Opening',
    openings: { standard: 'Standard start', balanced: 'Balanced: random, even moves' },
    houseRules: 'House rules',
    moreOptions: 'More options',
    casual: 'Casual game (with undo against the CPU)',
    uncounted: 'With any of these, the game does not count for the scoreboard.',
    play: 'Play',
    /** @type {Wording.Table} */
    seatTerms: { second: 'You move second', random: 'Either side' },
    replaceMatch: phrase(
      (game) => `You are already waiting for a quick match (${game}). Wait for this one instead?`,
    ),
    replace: 'Wait for this one',
  },

  /** Messages for API errors, by their `code`. @type {Wording.Table} */
  problems: {
    unauthorized: 'You are not signed in.',
    forbidden: 'Whoever runs this server has disabled this player.',
    invalid_name: "A name starts with a letter or digit, and can also have spaces and _ - . '",
    name_taken: 'Someone has that name already.',
    invalid_opponent: 'You cannot challenge yourself or a CPU by name.',
    not_found: 'There is no such player or game.',
    game_not_joinable: 'That seat is no longer free.',
    too_large: 'That is more than the server takes at once.',
    internal: 'The server ran into a fault.',
    offer_gone: 'The offer of a draw no longer stands.',
    too_late_to_abort: 'Both sides have moved, so the game can no longer be called off.',
    opponent_disabled: 'That player can no longer play here.',
  },
  /** An error that `problems` lacks is shown in the server's words. @param {Api.Problem} problem */
  otherProblem: ({ detail }) => `${detail.charAt(0).toUpperCase()}${detail.slice(1)}.`,

  badges: {
    yourTurn: 'Your turn',
    theirTurn: 'Their turn',
    challenge: 'Challenge',
    waiting: 'Waiting',
    join: 'Join',
    watch: 'Watch',
    won: 'Won',
    lost: 'Lost',
    drawn: 'Draw',
    wonBy: phrase((side) => `${side} won`),
    aborted: 'No result',
    drawOffer: 'Draw offered',
  },

  signUp: {
    optionalName: 'Your name (optional)',
    guest: 'Guest',
  },
};
