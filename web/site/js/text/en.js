// English. Every other catalogue has the type of this one. A game's own words are in its module.

/** @typedef {Record<string, string>} Words */
/** @typedef {(subject: string) => string} Phrase */

/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** Returns its argument, typed as a function from string to string. @param {Phrase} words */
const phrase = (words) => words;

export default {
  ok: 'OK',
  cancel: 'Cancel',
  close: 'Close',
  copy: 'Copy',
  copied: 'Copied.',
  more: 'Show more',
  tryAgain: 'Try again',
  fullStop: '.',
  notFound: 'There is nothing at this address',
  broken: 'Something went wrong. Reloading the page may help.',
  unreachable: 'The server cannot be reached.',
  connectionLost: 'Connection lost. Reconnecting…',
  nav: { play: 'Play', scoreboard: 'Scoreboard', review: 'Review', signIn: 'Sign in' },

  /** @type {Words} */
  levels: {
    random: 'Random',
    classic: 'Classic',
    club: 'Club',
    expert: 'Expert',
    master: 'Master',
  },
  seats: { first: 'First', second: 'Second' },
  cpuName: phrase((level) => `${level} CPU`),
  perMove: phrase((time) => `${time} a move`),
  /** @type {(first: string, second: string) => string} */
  versus: (first, second) => `${first} vs ${second}`,

  rulesOf: phrase((kind) => `${kind} rules`),
  houseRules: {
    position: 'House rule: this game starts from a position of its own.',
    freePass: 'House rule: you may pass at any time. Two passes in a row end the game.',
  },

  home: {
    title: 'Start a game',
    yourGames: 'Your games',
    noGames: 'You have no game going on.',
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
    /** @type {Words} */
    aboutOpponent: {
      friend: 'You get a link to send. Or challenge a player by name.',
      lobby: 'Your game waits in the lobby until someone joins it.',
      match: 'Meet the player nearest your rating who wants the same game and clock.',
      hotseat: 'Take turns on this device. The game is not rated.',
    },
    friend: 'Their name (optional)',
    byLink: 'Anyone with the link',
    level: 'Level',
    /** @type {(level: Api.LevelInfo) => string} */
    aboutLevel: ({ description, rating }) => `${description} Rated ${rating}.`,
    seat: 'You move',
    randomSeat: 'Either',
    clock: 'Clock',
    noClock: 'No clock',
    slowClock: '3 days a move',
    houseRules: 'House rules',
    moreOptions: 'More options',
    casual: 'Casual game (with undo against the CPU)',
    uncounted: 'With any of these, the game does not count for the scoreboard.',
    play: 'Play',
  },

  play: {
    you: 'you',
    freeSeat: 'Free seat',
    rated: 'Rated',
    casual: 'Casual',
    rules: 'Rules',
    rulesAndHouseRules: 'Rules and house rules',
    moves: 'Moves',
    inviteLink: 'Send this link to a friend',
    watchLink: 'Others can watch at',
    join: 'Join the game',
    accept: 'Accept',
    decline: 'Decline',
    pass: 'Pass',
    undo: 'Undo',
    offerDraw: 'Offer a draw',
    withdrawDraw: 'Withdraw the offer',
    acceptDraw: 'Accept the draw',
    declineDraw: 'Play on',
    abort: 'Call off',
    resign: 'Resign',
    confirmResign: 'Resign this game?',
    rematch: 'Rematch',
    joinRematch: 'Join the rematch',
    watchRematch: 'Watch the rematch',
    newGame: 'New game',
    /** @type {(days: number, hours: number) => string} */
    daysAndHours: (days, hours) => `${days}d ${hours}h`,
  },
  status: {
    you: 'You',
    awaitingAnyone: 'Waiting for an opponent',
    awaitingAnswer: phrase((name) => `Waiting for ${name} to accept`),
    challengedBy: phrase((name) => `${name} challenges you`),
    seeking: phrase((name) => `${name} is looking for an opponent`),
    yourTurn: 'Your turn',
    youMustPass: 'You have no move, so you must pass',
    mustPass: phrase((name) => `${name} has no move, and must pass`),
    turnOf: phrase((name) => `${name} to move`),
    thinking: phrase((name) => `${name} is thinking`),
    /** @type {(who: string, move: string) => string} */
    played: (who, move) => `${who} played ${move}.`,
    passed: phrase((who) => `${who} passed.`),
    youOfferDraw: 'You have offered a draw.',
    offersDraw: phrase((name) => `${name} offers a draw.`),
    youWin: 'You win',
    youLose: 'You lose',
    wins: phrase((name) => `${name} wins`),
    drawn: 'It is a draw',
    aborted: 'The game was called off',
    unfinishedRecord: 'The record stops here',
    /**
     * By the result's `reason`. Each phrase is given the loser's name.
     * @type {Record<string, Phrase>}
     */
    reasons: {
      completed: () => 'The game was played to the end.',
      resigned: (who) => `${who} resigned.`,
      timeout: (who) => `${who} ran out of time.`,
      agreed: () => 'Both sides agreed.',
    },
    score: phrase((score) => `The score is ${score}.`),
    ratingChange: phrase((points) => `Your rating: ${points}.`),
    rematchOffered: 'A rematch has been asked for.',
  },
  board: {
    of: phrase((kind) => `${kind} board`),
    empty: 'empty',
    legalMoves: 'Legal moves',
    cannotDraw: 'This page cannot draw the board of this game.',
    marks: {
      legal: 'playable',
      last: 'last move',
      winning: 'winning line',
      mistake: 'mistake',
      better: 'better move',
    },
  },
  refusals: {
    over: 'The game is over.',
    notStarted: 'The game has not started yet.',
    watching: 'You are watching this game.',
    notYourTurn: 'It is not your turn.',
    mustPass: 'No square can be played. Press Pass.',
    illegal: 'That move cannot be played.',
    taken: phrase((square) => `${square} is taken.`),
  },
  /** Messages for API errors, by their `code`. @type {Words} */
  problems: {
    unauthorized: 'That token is not valid here.',
    forbidden: 'Whoever runs this server has disabled this player.',
    not_invited: 'New players need an invitation code here.',
    invalid_name: "A name starts with a letter or digit, and can also have spaces and _ - . '",
    name_taken: 'Someone has that name already.',
    invalid_opponent: 'You cannot challenge yourself or a CPU by name.',
    not_found: 'There is no such player or game.',
    game_not_joinable: 'That seat is no longer free.',
    too_large: 'That is more than the server takes at once.',
    internal: 'The server ran into a fault.',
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
    finished: 'Finished',
    aborted: 'No result',
  },
  records: {
    rating: 'Rating',
    total: 'Total',
    asFirst: 'As first',
    asSecond: 'As second',
    legend: 'Wins–losses–draws.',
    provisional: ' A rating with “?” is still provisional.',
    /** @type {(wins: number, losses: number, draws: number) => string} */
    tally: (wins, losses, draws) => `${wins} won, ${losses} lost, ${draws} drawn`,
  },
  scoreboard: {
    player: 'Player',
    allKinds: 'All',
    against: 'Against',
    opponents: { '': 'Everyone', people: 'People', cpu: 'The CPU' },
    sort: 'Order',
    byWins: 'Most wins',
    byRating: 'Rating',
    withCpus: 'Show the CPUs',
    empty: 'No rated game has been finished yet. The top place is free.',
  },
  profile: {
    since: phrase((date) => `Playing since ${date}`),
    challenge: 'Challenge',
    versus: 'Your record against them: ',
    games: 'Games',
    noGames: 'No games yet.',
    /** @type {(kind: string, rating: number, games: number) => string} */
    chart: (kind, rating, games) => `${kind}: ${rating} after ${count(games, 'game')}`,
  },

  imports: {
    title: 'Review a game',
    paste: 'Paste a game',
    file: 'Or choose a file',
    encoding: 'The file’s encoding',
    detectEncoding: 'Automatic',
    formats: 'A list of moves, PGN, GGF, SGF or a WTHOR file.',
    /** @type {(read: number, rejected: number) => string} */
    summary: (read, rejected) =>
      `${count(read, 'game')} read${rejected ? `, ${rejected} left out` : ''}`,
    /** @type {(number: number, reason: string) => string} */
    rejected: (number, reason) => `Game ${number}: ${reason}`,
    yourGames: 'Your finished games',
    earlier: 'Games that you imported',
    noGames: 'Games that you finish will be listed here.',
  },
  review: {
    of: phrase((kind) => `${kind} review`),
    start: 'The starting position',
    position: 'Moves played',
    first: 'To the start',
    previous: 'Previous move',
    next: 'Next move',
    last: 'To the end',
    analyse: 'Analyse the game',
    analysing: 'Analysing the game…',
    needsPlayer: 'Analysis needs a player. This signs you in as a guest.',
    graph: 'The evaluation after each move',
    estimates: 'Until the endgame, the values are estimates.',
    download: 'Download the record',
    best: 'Nothing was better.',
    mistake: 'A mistake. ',
    /** @type {(move: string, amount?: string) => string} */
    better: (move, amount) => `${move} was better${amount ? `, by ${amount}` : ''}.`,
    level: 'The game is level.',
    /**
     * `amount` is `lead` with its unit.
     * @type {(side: string, lead: number, amount: string) => string}
     */
    ahead: (side, lead) => `${side} is ahead by ${lead}.`,
    winning: phrase((side) => `${side} can force a win.`),
    favoured: phrase((side) => `${side} has the better position.`),
    flawless: 'made no mistake.',
    erred: 'went wrong here:',
    totalLoss: phrase((amount) => `gave away ${amount}.`),
  },

  account: {
    title: 'Account',
    profile: 'Your profile and games',
    name: 'Name',
    optionalName: 'Your name (optional)',
    guest: 'Guest',
    newPlayer: 'New here?',
    signUp: 'Take this name',
    aboutSigningUp: 'A name is all it takes. You can also play as a guest, and take a name later.',
    yourName: 'Your name',
    rename: 'Change',
    aboutRenaming: 'Your games and ratings stay yours under a new name.',
    renamed: phrase((name) => `You are now ${name}.`),
    yourToken: 'Your token',
    token: 'Token',
    aboutToken:
      'Enter it on another device to carry on there. Keep it secret: whoever has it can play as you.',
    show: 'Show the token',
    replace: 'Replace',
    confirmReplace: 'Replace the token? Your other devices will be signed out.',
    replaced: 'You have a new token.',
    signOut: 'Sign out',
    confirmSignOut: 'Sign out of this browser?',
    keepToken: 'Only your present token leads back to this player. Copy it first.',
    signedOut: 'You have been signed out.',
    carryOn: 'Carry on from another device',
    enterToken: 'The token from that device',
    confirmSwitch: phrase((name) => `Carry on as ${name}?`),
    invitation: 'Invitation code',
    needsInvitation: 'This server takes new players by invitation',
    wrongInvitation: 'That is not the invitation code',
  },
};
