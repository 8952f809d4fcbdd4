// A tree of moves. The server replays each line, so the page needs no rules.

import { post } from '../api/http.js';

/**
 * @param {string} kind
 * @param {string | null | undefined} position
 * @param {string | string[]} moves
 * @param {AbortSignal} [signal]
 */
export const replay = (kind, position, moves, signal) =>
  post('/v1/lines', { body: { kind, position, moves }, signal });

/** A position, and the moves that have been tried in it. */
export class MoveNode {
  /** The first continues the main line. @type {MoveNode[]} */
  children = [];

  /**
   * @param {string} kind
   * @param {Api.Line} line
   * @param {number} [index] which of the line's positions this is
   * @param {MoveNode} [parent]
   */
  constructor(kind, { positions, moves, result }, index = 0, parent = undefined) {
    const { position, state, turn, legal_moves, opening } = positions[index];
    this.kind = kind;
    /** @type {MoveNode | undefined} */
    this.parent = parent;
    /** The moves from the root. @type {string[]} */
    this.moves = parent ? [...parent.moves, moves[index - 1]] : [];
    this.position = position;
    this.state = state;
    this.turn = turn;
    this.legalMoves = legal_moves;
    /** @type {Api.Opening | null} */
    this.opening = opening ?? parent?.opening ?? null;
    this.result = turn ? null : result;
  }

  /**
   * Grows a tree from one line, and returns its last node.
   * @param {string} kind
   * @param {Api.Line} line
   */
  static from(kind, line) {
    return new MoveNode(kind, line).graft(line);
  }

  get ply() {
    return this.moves.length;
  }

  /** The move that led here; empty at the root. */
  get move() {
    return this.moves.at(-1) ?? '';
  }

  /** The nodes from the root to this one. @returns {MoveNode[]} */
  get path() {
    return [...(this.parent?.path ?? []), this];
  }

  /** Where the main line from here ends. @returns {MoveNode} */
  get end() {
    return this.children[0]?.end ?? this;
  }

  /** The ends of all the lines from here, the main line's first. @returns {MoveNode[]} */
  get leaves() {
    return this.children.length ? this.children.flatMap((child) => child.leaves) : [this];
  }

  /** The position as a game at one screen, which is what boards and seats draw. */
  get game() {
    const { kind, state, turn, moves, ply, result, legalMoves: legal_moves } = this;
    const options = { hotseat: true, position: this.path[0].position };
    const seats = { first: null, second: null };
    const game = { kind, state, turn, you: turn, moves, ply, result, legal_moves, options, seats };
    return /** @type {Api.Game} */ ({ ...game, opening_plies: 0 });
  }

  /** @param {string} move */
  child(move) {
    return this.children.find((child) => child.move === move);
  }

  /** Adds a line that begins here, and returns its last node. @param {Api.Line} line */
  graft(line) {
    /** @type {MoveNode} */
    let node = this;
    for (const [index, move] of line.moves.entries()) {
      const child = node.child(move) ?? new MoveNode(this.kind, line, index + 1, node);
      if (!node.children.includes(child)) node.children.push(child);
      node = child;
    }
    return node;
  }

  /**
   * The node that `moves` lead to, which is added if it is new.
   * @param {string[]} moves
   * @param {AbortSignal} signal
   * @returns {Promise<MoveNode>}
   */
  async play(moves, signal) {
    if (moves.length === 0) return this;
    const known = this.child(moves[0]);
    if (known) return known.play(moves.slice(1), signal);
    const last = this.graft(await replay(this.kind, this.position, moves, signal));
    return last.path[this.ply + moves.length] ?? last;
  }

  /** Makes the line through this node the main one. */
  promote() {
    if (!this.parent) return;
    this.parent.children = [this, ...this.parent.children.filter((it) => it !== this)];
    this.parent.promote();
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((it) => it !== this);
  }
}
