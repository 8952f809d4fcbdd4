// Short names for the API's types. `npm run types` generates openapi.d.ts from the OpenAPI document.

type Schemas = import('./openapi.js').components['schemas'];
type Paths = import('./openapi.js').paths;

declare namespace Api {
  type Schema<Name extends keyof Schemas> = Schemas[Name];

  type Analysis = Schemas['Analysis'];
  type Counts = Schemas['Counts'];
  type Credentials = Schemas['Credentials'];
  type Entrant = Schemas['Entrant'];
  type Explored = Schemas['Explored'];
  type Game = Schemas['Game'];
  type Imports = Schemas['Imports'];
  type KindInfo = Schemas['KindInfo'];
  type Ladder = Schemas['Ladder'];
  type LevelInfo = Schemas['LevelInfo'];
  type Line = Schemas['Line'];
  type Member = Schemas['Member'];
  type NewGame = Schemas['NewGame'];
  type Opening = Schemas['Opening'];
  type PasswordStatus = Schemas['PasswordStatus'];
  type Problem = Schemas['Problem'];
  type Profile = Schemas['Profile'];
  type Puzzle = Schemas['Puzzle'];
  type RatingPoint = Schemas['RatingPoint'];
  type Record = Schemas['Record'];
  type Rejection = Schemas['RejectedGame'];
  type Review = Answer<Paths['/v1/games/{id}/review']['get']>;
  type ReviewedMove = Schemas['ReviewedMove'];
  type Seat = Schemas['Seat'];
  type Standing = Schemas['TournamentStanding'];
  type State = Schemas['State'];
  type TimeControl = Schemas['TimeControl'];
  type Tournament = Schemas['Tournament'];

  /** The paths that take a method. */
  type Path<Method extends string> = {
    [P in keyof Paths]: Paths[P] extends { [M in Method]: object } ? P : never;
  }[keyof Paths];

  type Operation<P extends keyof Paths, Method extends keyof Paths[P]> = Paths[P][Method];

  type Json<Message> = Message extends { content: { 'application/json': infer Value } }
    ? Value
    : never;

  /** What an operation answers with when it succeeds. */
  type Answer<Op> = Op extends { responses: infer All }
    ? Json<All[keyof All & (200 | 201)]>
    : never;

  /** Whose token a request has. */
  type Sender = { token: string } | null;

  /** How a request is sent. */
  interface Delivery {
    /** With a signal, the request is retried until it is answered or the signal aborts. */
    signal?: AbortSignal;
    /** The idempotency key of a POST. The default is a new one. */
    key?: string;
    /** Each attempt is ended after this many milliseconds, instead of by the signal. */
    patience?: number;
    /** The default is the player who is signed in. */
    sender?: Sender;
  }

  /** What an operation can be sent. */
  type Input<Op> = Op extends {
    parameters: { path?: infer P; query?: infer Q };
    requestBody?: infer B;
  }
    ? { path?: P; query?: Q; body?: Json<B> } & Delivery
    : never;

  /** Calls an operation by its path in the document, with that operation's types. */
  type Caller<Method extends 'get' | 'post' | 'put' | 'patch' | 'delete'> = <
    P extends Path<Method>,
  >(
    path: P,
    input?: Input<Operation<P, Method>>,
  ) => Promise<Answer<Operation<P, Method>>>;
}
