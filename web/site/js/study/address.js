// The addresses of the study views. That of the analysis board holds all that is on it.

/** @param {string} id */
export const puzzleAddress = (id) => `#/puzzles/${id}`;

/** @param {string} id a game's @param {number} ply a mistake's */
export const retryAddress = (id, ply) => `#/review/${id}/retry?ply=${ply}`;

/**
 * @typedef {object} Analysed
 * @property {string} kind
 * @property {string | null} [position] where the lines begin, if not at the standard start
 * @property {string[][]} [lines] each from the start: the main line, and then the variations
 * @property {number} [line] the index of the line that is shown
 * @property {number} [ply] how far along it; by default, its end
 * @property {string | null} [game] the id of the game whose review leads here
 */

/**
 * Lines are written as `f5.d6.c3_1.f6`. Each but the first begins with the number of plies that it
 * shares with the one before.
 * @param {Analysed} analysed
 */
export function analysisQuery({ kind, position, lines = [], line, ply, game }) {
  const written = lines.map((moves, index) => {
    const shared = index && moves.findIndex((move, at) => move !== lines[index - 1][at]);
    return (index ? [shared, ...moves.slice(shared)] : moves).join('.');
  });
  const isAtEnd = ply === undefined || ply === (lines[line ?? 0]?.length ?? 0);
  return {
    kind,
    ...(position && { position }),
    ...(written[0] && { moves: written.join('_') }),
    ...(!!line && { line: `${line}` }),
    ...(!isAtEnd && { ply: `${ply}` }),
    ...(game && { game }),
  };
}

/** @param {Analysed} analysed */
export const analysisAddress = (analysed) =>
  `#/analysis?${new URLSearchParams(analysisQuery(analysed))}`;

/** @param {URLSearchParams} query @param {string} defaultKind */
export function readAnalysisQuery(query, defaultKind) {
  /** @type {string[][]} */
  const lines = [];
  for (const written of (query.get('moves') ?? '').split('_')) {
    const moves = written.split('.').filter(Boolean);
    const shared = lines.at(-1)?.slice(0, Number(moves.shift())) ?? [];
    lines.push([...shared, ...moves]);
  }
  const count = (/** @type {string} */ name) =>
    /^\d+$/.test(query.get(name) ?? '') ? Number(query.get(name)) : undefined;
  return {
    kind: query.get('kind') ?? defaultKind,
    position: query.get('position'),
    lines,
    line: count('line'),
    ply: count('ply'),
    game: query.get('game'),
  };
}
