// Turns a state's `board` into the description from which a grid of squares is drawn.

/** @type {Record<string, Api.Seat | undefined>} */
const OWNERS = { X: 'first', O: 'second' };

/**
 * Describes a board of any size in the usual way: the top left square is a1, and a move is the
 * name of a square. A game that differs changes the result.
 * @param {Games.Game<{board: string[]}>} game `board` has a string for each row, top row first
 * @returns {Games.BoardDescription}
 */
export function describeSquares({ state: { board }, moves }) {
  const columnLabels = [...board[0]].map((_, column) => (column + 10).toString(36));
  const rowLabels = board.map((_, row) => `${row + 1}`);
  const lastMove = moves.findLast((move) => move !== 'pass');
  const squares = board.map((letters, row) =>
    [...letters].map((letter, column) => {
      const [name, owner] = [columnLabels[column] + rowLabels[row], OWNERS[letter]];
      const symbol = owner || letter === '-' ? undefined : letter;
      return { name, owner, symbol, move: name, isTarget: true, isLast: name === lastMove };
    }),
  );
  return { squares, columnLabels, rowLabels };
}

/**
 * The column and row, from 0, of the square called `name`. Both are -1 if there is none.
 * @param {Games.BoardDescription} board
 * @param {string} name
 */
export function locate({ squares }, name) {
  const isNamed = (/** @type {Games.Square} */ square) => square.name === name;
  const row = squares.findIndex((squaresOfRow) => squaresOfRow.some(isNamed));
  return [squares[row]?.findIndex(isNamed) ?? -1, row];
}
