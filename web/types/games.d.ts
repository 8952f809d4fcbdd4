// What a module in site/js/games provides. docs/web.md walks through an example.

declare namespace Games {
  /** A game from the API whose `state` has the type of one kind. */
  type Game<State> = Omit<Api.Game, 'state'> & { state: State };

  /** Everything that the page knows about one kind of game. */
  interface Module<State = Api.State> {
    /** The game's words in the current language. */
    words(): Words;
    /** Loads the rules when they are asked for, so that not every visit has to. */
    loadRules?(): Promise<Rules>;
    emblem: Emblem;
    /**
     * The CSS class that draws the pieces, on the board and in the players' panels. The shared
     * styles have `discs` (black and white) and `marks` (X and O).
     */
    pieces: string;
    /** The CSS class that draws the squares. The shared styles have `felt` and `paper`, the default. */
    surface?: string;
    /** A stylesheet of the game's own, loaded with its board. */
    stylesheet?: URL;
    /** What to draw for a position. The default is `describeSquares(game)`. */
    describeBoard?(game: Game<State>): BoardDescription;
    /** Loads a board of the game's own, for a game that is not played on one grid of squares. */
    loadBoard?(): Promise<CreateBoard<State>>;
    /** Why a move that the player clicked is not among the legal moves. */
    whyIllegal?(move: string, game: Game<State>): string;
    /** The number in a player's panel, such as their discs, and the same in words. */
    count?(state: State, seat: Api.Seat): { value: number; label: string };
    /**
     * The sentence about how a finished game ended. Without one, the page gives the score or the
     * reason. `formatScore` writes two counts with the viewer's first, such as "40–24".
     */
    describeEnding?(game: Game<State>, formatScore: (counts: Api.Counts) => string): Optional;
    houseRules?: HouseRules;
    /** How a review shows scores. Whether there is one is the server's `has_analysis`. */
    analysis?: Analysis<State>;
    /** The `format` in which a record is downloaded. The default is a transcript. */
    recordFormat?: string;
    /** Present if the server imports this kind: the label and placeholder of the box to paste in. */
    importPrompt?(): { label: string; example: string };
  }

  /** A sentence, or a false value for none. */
  type Optional = string | false | null | undefined;

  interface Rules {
    /** The rules, a paragraph each. The page adds which of the `sides` moves first. */
    rules: string[];
    /** The rules of a game with `free_pass`, if `rules` would contradict it. */
    rulesWithFreePass?: string[];
  }

  /** A module without `loadRules` has its rules among its words. */
  interface Words extends Partial<Rules> {
    name: string;
    /** What the seats are called. The default is "First" and "Second". */
    sides?: Record<Api.Seat, string>;
    /** The sentence for a move. The default is "alice played d3." */
    played?(who: string, move: string): string;
  }

  /** A small picture in a square of 48 by 48 units. */
  interface Emblem {
    /** A CSS colour. The default is off-white. */
    background?: string;
    shapes: Shape[];
  }

  /** An SVG path, circles, or both, in CSS colours. */
  interface Shape {
    path?: string;
    /** Each circle is its x, y and radius. */
    circles?: number[][];
    fill?: string;
    stroke?: string;
    strokeWidth?: number;
  }

  /** Checkboxes in the form for a new game. A game that uses one is not rated. */
  interface HouseRules {
    /** Each checkbox's label, by a key that the form does not use itself (see home/choices.js). */
    labels(): Record<string, string>;
    /** The fields to add to `POST /v1/games`, given which checkboxes are ticked. */
    request(ticked: Record<string, unknown>): Partial<Api.NewGame>;
  }

  interface Analysis<State> {
    /** The evaluation graph reaches at least this far from zero. */
    minRange: number;
    /** Words for a score, such as "3 discs". Without it, a score only says who is winning. */
    amount?(score: number): string;
    /** For a score that says how soon a side wins: the moves that `seat` needs with this `lead`. */
    movesToWin?(lead: number, state: State, seat: Api.Seat): number;
    /** A lead or a loss below this is too small to speak of. The default is 0. */
    noise?: number;
  }

  /** A position on a grid of any width and height. */
  interface BoardDescription {
    /** The rows from the top, each from the left. */
    squares: Square[][];
    columnLabels: string[];
    /** Empty if the rows have no labels. */
    rowLabels: string[];
    /** The names of the squares to strike through, in order. */
    winningLine?: string[] | null;
  }

  interface Square {
    /** What a screen reader calls the square. */
    name: string;
    owner?: Api.Seat;
    /** Text to show in a square that holds something other than a player's piece. */
    symbol?: string;
    /** The move that a click on the square plays. Several squares can share a move. */
    move: string;
    /** Whether `move` would put a piece here. Such a square shows the hint for the move. */
    isTarget: boolean;
    /** Whether the last move put a piece here. */
    isLast: boolean;
    /** Set if the last move turned this piece over. Pieces with a lower number turn first. */
    flipOrder?: number;
  }

  /** What to point out on the board. */
  interface Remarks {
    /** A move that the player has made, and the server has not yet confirmed. */
    pending?: string;
    /** A move that was better than the last one. */
    better?: string;
    isMistake?: boolean;
    /** A move to play next, such as a hint. */
    suggested?: string;
    /** What each move is worth: a `label` to write on its square, and `words` to speak. */
    values?: Record<string, { label: string; words: string; tone: 'best' | 'ahead' | 'behind' }>;
  }

  interface Board<State = Api.State> {
    /** Has the class `board`, and fits its container: 100cqw by 100cqh. */
    element: HTMLElement;
    show(game: Game<State>, remarks?: Remarks): void;
  }

  /** Without `onMove`, the board is read-only. A board of squares adds the square's index. */
  type CreateBoard<State = Api.State> = (
    game: Game<State>,
    onMove?: (move: string, index?: number) => void,
  ) => Board<State>;
}
