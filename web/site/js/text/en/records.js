// The words of the scoreboard and of profiles.

import { count, phrase } from './grammar.js';

export default {
  records: {
    rating: 'Rating',
    points: 'Points',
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
    byPoints: 'Points',
    byRating: 'Rating',
    withCpus: 'Show the CPUs',
    withoutBots: 'Leave out bots',
    season: 'Season',
    from: 'From',
    to: 'To',
    emptySeason: 'No rated game was finished in those days.',
    aboutPoints: ' A win is one point, and a draw is a half.',
    empty: 'No rated game has been finished yet. The top place is free.',
    provisionalLast: ' Players with a provisional rating come last.',
  },

  profile: {
    since: phrase((date) => `Playing since ${date}`),
    /** @type {Record<string, string | undefined>} */
    roles: { bot: 'Bot', admin: 'Admin' },
    challenge: 'Challenge',
    versus: 'Your record against them: ',
    games: 'Games',
    noGames: 'No games yet.',
    /** @type {(kind: string, rating: number, games: number) => string} */
    chart: (kind, rating, games) => `${kind}: ${rating} after ${count(games, 'game')}`,
    account: 'Account',
    missing: phrase((name) => `Nobody here is called ${name}`),
    maybeRenamed: 'They may have changed their name. The scoreboard has the present names.',
    /** @type {(kind: string, rating: number, games: number) => string} */
    recentChart: (kind, rating, games) => `${kind}: ${rating}, with the last ${games} games`,
  },
};
