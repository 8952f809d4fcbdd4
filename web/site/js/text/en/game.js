// The words of the play and review views.

import { phrase } from './grammar.js';

export default {
  play: {
    you: 'you',
    rated: 'Rated',
    rules: 'Rules',
    moves: 'Moves',
    opening: 'Opening',
    openingCredit: 'From Robert Gatliff’s list of openings',
    /** @type {(move: string, outlook: string) => string} */
    hint: (move, outlook) => `Hint: ${move}. ${outlook}`,
    givenMove: 'Part of the given opening',
    inviteLink: 'Send this link to a friend',
    watchLink: 'Others can watch at',
    confirmResign: 'Resign this game?',
    /** @type {(days: number, hours: number) => string} */
    daysAndHours: (days, hours) => `${days}d ${hours}h`,
    houseRules: 'House rules',
    confirmCallOff: 'Call off this game? It will have no result.',
    resignAs: phrase((side) => `${side} resigns`),
    /** @type {(loser: string, winner: string) => string} */
    confirmResignAs: (loser, winner) => `Resign for ${loser}, so that ${winner} wins?`,
    sending: phrase((move) => `Sending your move (${move})…`),
    notSent: phrase((action) => `“${action}” was not sent, because the connection is lost.`),
    points: phrase((change) => `${change} points`),
  },

  actions: {
    pass: 'Pass',
    join: 'Join the game',
    accept: 'Accept',
    decline: 'Decline',
    hint: 'Hint',
    undo: 'Undo',
    offerDraw: 'Offer a draw',
    withdrawDraw: 'Withdraw the offer',
    acceptDraw: 'Accept the draw',
    declineDraw: 'Play on',
    resign: 'Resign',
    rematch: 'Rematch',
    joinRematch: 'Join the rematch',
    watchRematch: 'Watch the rematch',
    callOff: 'Call off',
    openRematch: 'Go to the rematch',
    standings: 'Back to the standings',
    review: 'Review',
    newGame: 'New game',
    signIn: 'Sign in to answer',
  },

  status: {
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
    given: phrase((move) => `The move ${move} was given as part of the opening.`),
    passed: phrase((who) => `${who} passed.`),
    youOfferDraw: 'You have offered a draw.',
    /** @type {(host: string, guest: string) => string} */
    challenges: (host, guest) => `${host} challenges ${guest}`,
    /** @type {(points: number, isGain: boolean) => string} */
    ratingChange: (points, isGain) =>
      points
        ? `Your rating ${isGain ? 'rose' : 'fell'} by ${points}.`
        : 'Your rating is unchanged.',
    rematchAsked: phrase((who) => `${who} asked for a rematch.`),
    /** By the rematch's `abort_reason`. @type {Record<string, Wording.Phrase | undefined>} */
    noRematch: {
      withdrawn: (who) => `${who} withdrew the rematch.`,
      declined: (who) => `${who} declined the rematch.`,
      expired: () => 'The rematch was not accepted in time.',
    },
  },

  board: {
    of: phrase((kind) => `${kind} board`),
    empty: 'empty',
    legalMoves: 'Legal moves',
    cannotDraw: 'This page cannot draw the board of this game.',
    marks: {
      legal: 'playable',
      pending: 'being sent',
      last: 'last move',
      winning: 'winning line',
      mistake: 'mistake',
      better: 'better move',
      suggested: 'suggested',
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
    toBoard: 'Open in the analysis board',
    turningPoint: 'Turning point:',
    noTurningPoint: 'no single move changed the result.',
    /** @type {Record<'winToLoss' | 'winToDraw' | 'drawToLoss' | 'estimated', (who: string, move: string) => string>} */
    turns: {
      winToLoss: (who, move) => `with ${move}, ${who} turned a win into a loss.`,
      winToDraw: (who, move) => `with ${move}, ${who} turned a win into a draw.`,
      drawToLoss: (who, move) => `with ${move}, ${who} turned a draw into a loss.`,
      estimated: (who, move) => `with ${move}, ${who} fell behind.`,
    },
    retry: 'Retry the move',
    retryAll: 'Retry',
    showMove: 'Show the answer',
    best: 'Nothing was better.',
    nearlyBest: 'About as good as any.',
    mistake: 'A mistake. ',
    wins: phrase((move) => `${move} would have won.`),
    winsSooner: phrase((move) => `${move} would have won sooner.`),
    draws: phrase((move) => `${move} would have held the draw.`),
    lastsLonger: phrase((move) => `${move} would have held out longer.`),
    /** @type {(move: string, amount?: string) => string} */
    better: (move, amount) => `${move} was better${amount ? `, by ${amount}` : ''}.`,
    level: 'The game is level.',
    /**
     * `amount` is `lead` with its unit.
     * @type {(side: string, lead: number, amount: string) => string}
     */
    ahead: (side, lead) => `${side} is ahead by ${lead}.`,
    winning: phrase((side) => `${side} can force a win.`),
    /** @type {(side: string, moves: number) => string} */
    winsIn: (side, moves) => `${side} can force a win in ${moves} move${moves === 1 ? '' : 's'}.`,
    favoured: phrase((side) => `${side} has the better position.`),
    flawless: 'made no mistake.',
    erred: 'went wrong here:',
    totalLoss: phrase((amount) => `gave away ${amount}.`),
  },
};
