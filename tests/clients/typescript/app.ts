// Plays a game of every kind, analyses a position and imports a file, through openapi-fetch.
// Usage: node app.js URL FILE

import { readFile } from 'node:fs/promises';
import createClient from 'openapi-fetch';
import type { components, paths } from './generated/banmen.js';

type Schemas = components['schemas'];

/** The answer to a call that has to succeed. */
async function answer<T>(call: Promise<{ data?: T; error?: Schemas['Problem'] }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

function describe(state: Schemas['State']): string {
  switch (state.kind) {
    case 'othello':
      return `${state.discs.first + state.discs.second} discs`;
    case 'tictactoe':
      return `${state.board.length} rows`;
    case 'bingo':
      return `${state.cards.first?.length} rows`;
    default:
      return 'an unknown position';
  }
}

const [baseUrl, path = ''] = process.argv.slice(2);
const anyone = createClient<paths>({ baseUrl });
const me = await answer(anyone.POST('/v1/players'));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${me.token}` } });

async function play(kind: Schemas['Kind'], cpu?: Schemas['Level']): Promise<void> {
  let game = await answer(api.POST('/v1/games', { body: { kind, cpu, auto_cpu: true } }));
  const start = describe(game.state);
  const params = { path: { id: game.id } };
  const { error } = await api.POST('/v1/games/{id}/moves', { params, body: { move: 'z99' } });
  while (game.status === 'active') {
    const body = { move: game.legal_moves[0] ?? 'pass', ply: game.ply };
    game = await answer(api.POST('/v1/games/{id}/moves', { params, body }));
  }
  const words = `${game.options.cpu}, ${error?.code}, ${game.result?.reason}`;
  console.log(`${game.kind}: ${start}, ${words}`);
}

const kinds = await answer(api.GET('/v1/kinds'));
for (const { kind, levels } of kinds.items) await play(kind, levels[0]?.name);

const games = await answer(
  api.GET('/v1/games', {
    params: { query: { player: me.name, status: ['active', 'finished', 'aborted'] } },
  }),
);
console.log(`every game is listed: ${games.items.length === kinds.items.length ? 'yes' : 'no'}`);

const position = 'XX-OO---- X';
const analysis = await answer(api.POST('/v1/analysis', { body: { kind: 'tictactoe', position } }));
console.log(`best move: ${analysis.best}`);

const file = await readFile(path);
const { imported, rejected } = await answer(
  api.POST('/v1/imports', {
    body: path,
    bodySerializer: () => file,
    headers: { 'Content-Type': 'application/octet-stream' },
  }),
);
console.log(`imported ${imported.length}, rejected ${rejected.length}`);

const params = { path: { id: imported[0] ?? '' } };
const picture = await answer(api.GET('/v1/games/{id}/board.svg', { params, parseAs: 'text' }));
console.log(`picture: ${picture.includes('<svg') ? 'SVG' : picture}`);
