/**
 * Creates a tournament, by default a Swiss of Othello. A name among the `entrants` is entered by
 * the director, and a player enters by themselves. Returns its path in the API and its address.
 */
export async function createTournament(director, terms, entrants = []) {
  const format = terms.format ? {} : { format: 'swiss', rounds: 2 };
  const body = { name: 'Spring Open', kind: 'othello', ...format, ...terms };
  const path = `/tournaments/${(await director.post('/tournaments', body)).id}`;
  for (const entrant of entrants) {
    if (typeof entrant === 'string') await director.post(`${path}/entrants`, { name: entrant });
    else await entrant.post(`${path}/entrants`, {});
  }
  return { path, address: `/#${path}` };
}

/** The body that starts a round with these pairings, each such as "Ann Bo". */
export const lineup = (...pairings) => ({
  boards: pairings.map((names) => names.split(' ')).map(([first, second]) => ({ first, second })),
});
