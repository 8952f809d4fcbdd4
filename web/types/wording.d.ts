// The shapes of entries in site/js/text.

declare namespace Wording {
  /** Words by a key that the API gives, such as an error's `code`. */
  type Table = Record<string, string>;
  type Phrase = (subject: string) => string;
}
