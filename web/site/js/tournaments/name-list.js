// Reads a list of names as people paste one: from a mail, a chat or a spreadsheet.

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
const RULE_OR_BLANK = /^[\p{P}=\s]*$|^```/u;
/** Such as "1.", "(2)", "No. 3:", "④" or a bullet. */
const MARKER =
  /^(?:(?:no\.?\s*|[#(（])?\p{Nd}+\s*(?:[.)．）:：、]|[-–](?=\s))|#\p{Nd}+\s|[①-⑳]|[-–—*+•◦▪●○■□・･‣>])\s*/iu;
const BARE_NUMBER = /^\p{Nd}+\s+(?=\S)/u;
/** A cell with a row's number or a rating, or with nothing. */
const NO_NAME = /^[\p{N}\p{P}\s]*$/u;
const HEADING =
  /^(?:(?:(?:full|first|last|given|family|player) ?)?names?|surname|players?|entrants?|participants?|名前|氏名|姓|名|選手名?|参加者名?)[:：]?$/i;
/** A comma or a semicolon that is not between quotes. */
const SEPARATOR = /[,，、;](?=(?:[^"]*"[^"]*")*[^"]*$)/;

/** @typedef {{line: string, cells: string[]}} Row */

/** @param {string} cell */
const tidy = (cell) =>
  cell
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^"(.*)"$/, (_, quoted) => quoted.replaceAll('""', '"').trim());

/** @param {string} cell */
const isHeading = (cell) => HEADING.test(tidy(cell));

/** The lines that have anything, with tabs between their cells. @param {string} pasted */
function linesOf(pasted) {
  const all = pasted.replace(INVISIBLE, '').split(LINE_BREAK);
  const lines = all.filter((line) => !RULE_OR_BLANK.test(line));
  if (lines.length === 0 || lines[0].includes('\t')) return lines;
  const parts = lines[0].split(SEPARATOR);
  // One comma may stand inside a name, as in "Smith, Ann".
  if (lines.length === 1) return parts.length > 2 ? parts : lines;
  const isTable = parts.length > 1 && parts.some(isHeading);
  return isTable ? lines.map((line) => line.split(SEPARATOR).join('\t')) : lines;
}

/**
 * @param {string} pasted
 * @returns {{rows: Row[], otherColumns: number[] | null}} the lines that have a name, and the
 *   columns that a heading, if there is one, gives to something else
 */
export function readNameList(pasted) {
  const lines = linesOf(pasted);
  const headings = lines.length > 1 ? lines[0].split('\t').map(isHeading) : [];
  const hasHeading = headings.includes(true);
  const body = lines.slice(Number(hasHeading));
  // A number with no full stop is a part of the name, unless most lines have one.
  const numbered = body.filter((line) => BARE_NUMBER.test(line.trim())).length;
  const isNumbered = numbered > 1 && numbered > body.length / 2;

  /** @param {string} cell */
  function bare(cell) {
    const marker = isNumbered && !MARKER.test(cell) ? BARE_NUMBER : MARKER;
    return cell.replace(marker, '').replace(/[,，、;]$/, '');
  }

  const rows = body.map((line) => {
    const cells = line.split('\t').map(tidy);
    const isTable = cells.length > 1;
    return { line, cells: cells.map((cell) => (isTable && NO_NAME.test(cell) ? '' : bare(cell))) };
  });
  return {
    rows: rows.filter(({ cells }) => cells.some(Boolean)),
    otherColumns: hasHeading ? headings.flatMap((isName, index) => (isName ? [] : index)) : null,
  };
}

/** The columns that have text, each with its first value. @param {Row[]} rows */
export function textColumns(rows) {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: width }, (_, index) => ({
    index,
    sample: rows.find(({ cells }) => cells[index])?.cells[index],
  })).filter(({ sample }) => sample);
}

/** @param {string[]} cells @param {Set<number>} leftOut the columns that are no part of a name */
export const nameIn = (cells, leftOut) =>
  cells.filter((cell, index) => cell && !leftOut.has(index)).join(' ');
