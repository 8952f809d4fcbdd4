// The shapes of entries in site/js/text.

declare namespace Wording {
  /** Words by a key that the API gives, such as an error's `code`. */
  type Table = Record<string, string>;
  type Phrase = (subject: string) => string;

  /** The files of a language's folder, which English gives their types. */
  interface Parts {
    common: typeof import('../site/js/text/en/common.js').default;
    outcomes: typeof import('../site/js/text/en/outcomes.js').default;
    game: typeof import('../site/js/text/en/game.js').default;
    records: typeof import('../site/js/text/en/records.js').default;
    imports: typeof import('../site/js/text/en/imports.js').default;
    entrance: typeof import('../site/js/text/en/entrance.js').default;
    aftermath: typeof import('../site/js/text/en/aftermath.js').default;
    admin: typeof import('../site/js/text/en/admin.js').default;
    tournaments: typeof import('../site/js/text/en/tournaments.js').default;
    directing: typeof import('../site/js/text/en/directing.js').default;
    placement: typeof import('../site/js/text/en/placement.js').default;
    account: typeof import('../site/js/text/en/account.js').default;
    study: typeof import('../site/js/text/en/study.js').default;
  }

  type Part = keyof Parts;

  /** All the parts in one: the intersection of their types. */
  type Catalogue = { [P in Part]: (words: Parts[P]) => void }[Part] extends (
    words: infer All,
  ) => void
    ? All
    : never;
}
