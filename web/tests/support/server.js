import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const BINARY = process.env.BANMEN_BIN ?? `${ROOT}target/debug/banmen`;

/** A name that the browser maps to loopback, but takes for another machine's. */
export const LAN_HOST = 'banmen.test';

/** The real server, on loopback, with its database in `folder`. */
export class Server {
  url = 'http://127.0.0.1:0';
  #folder;
  #flags;
  #process;

  constructor(folder, flags) {
    this.#folder = folder;
    this.#flags = flags;
  }

  /** After a stop, it comes back at the same address. */
  async start() {
    const place = ['--listen', new URL(this.url).host, '--database', `${this.#folder}/banmen.db`];
    const flags = [...place, '--log-level', 'error', ...this.#flags];
    // In the repository's root, a debug build serves the page as it is on disk.
    this.#process = spawn(BINARY, ['serve', ...flags], {
      cwd: ROOT,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    for await (const line of createInterface(this.#process.stdout)) {
      this.url = line.match(/http:\/\/[\d.:]+/)[0];
      return;
    }
    throw new Error('the server did not start');
  }

  async stop() {
    if (this.#process.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  async get(path) {
    return answer(await fetch(`${this.url}/v1${path}`));
  }

  /** Signs up several players. */
  players(...names) {
    return Promise.all(names.map((name) => this.player(name)));
  }

  /** Signs up through the API, with `more` fields such as a password. */
  async player(name, more) {
    const send = async (method, path, body, headers) =>
      answer(
        await fetch(`${this.url}/v1${path}`, {
          method,
          headers,
          body: typeof body === 'string' ? body : JSON.stringify(body),
        }),
      );
    const player = await send('POST', '/players', { name, ...more });
    const headers = { Authorization: `Bearer ${player.token}` };
    return {
      name: player.name,
      token: player.token,
      get: (path) => send('GET', path, undefined, headers),
      remove: (path, body) => send('DELETE', path, body, headers),
      post: (path, body) => send('POST', path, body, headers),
      put: (path, body) => send('PUT', path, body, headers),
      rename: (name) => send('PATCH', '/me', { name }, headers),
    };
  }

  /** Signs up, and is promoted as a server's first admin is. */
  async admin(name, more) {
    const player = await this.player(name, more);
    execFileSync(BINARY, ['player', 'promote', name, '--database', `${this.#folder}/banmen.db`]);
    return player;
  }
}

async function answer(response) {
  if (!response.ok) throw new Error(await response.text());
  return response.status === 204 ? null : response.json();
}

/** For `page.route`: answers as the server does when it refuses. */
export const refuse =
  (code, status = 409) =>
  (route) =>
    route.fulfill({
      status,
      contentType: 'application/problem+json',
      body: JSON.stringify({ code, status, detail: 'words in English' }),
    });

/** Plays the space-separated `moves` through the API, each by the next of `players` in turn. */
export async function playMoves(game, players, moves) {
  for (const [ply, move] of moves.split(' ').filter(Boolean).entries()) {
    await players[ply % players.length].post(`/games/${game.id}/moves`, { move });
  }
}

/** A game between two players, the first of whom moves first, as far as `moves` go. */
export async function playGame([first, second], kind, moves = '', options = {}) {
  const game = await first.post('/games', { kind, opponent: second.name, ...options });
  await second.post(`/games/${game.id}/join`);
  await playMoves(game, [first, second], moves);
  return game;
}

/** Black takes every disc in nine moves. */
export const WIPEOUT = 'e6 f4 e3 f6 g5 d6 e7 f5 c5';

/** X completes the top row. */
export const TOP_ROW = 'a1 a2 b1 b2 c1';
