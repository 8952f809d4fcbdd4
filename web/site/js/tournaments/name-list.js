// Reads a list of names as people paste one: from a mail, a chat or a spreadsheet.

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const RULE_OR_BLANK = /^[\p{P}=\s]*$/u;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
/** Such as "1.", "(2)", "No. 3:", "④" or a bullet. */
const MARKER =
  /^(?:(?:no\.?\s*|[#(（])?\p{Nd}+\s*(?:[.)．）:：、]|[-–](?=\s))|#\p{Nd}+\s|[①-⑳]|[-–—*+•◦▪●○■□・･‣>])\s*/iu;
const BARE_NUMBER = /^\p{Nd}+\s+(?=\S)/u;
/** A cell with a row's number or a rating, or with nothing. */
const NO_NAME = /^[\p{N}\p{P}\s]*$/u;
const HEADING =
  /^(?:(?:(?:full|first|last|given|family|player) ?)?names?|surname|players?|entrants?|participants?|名前|氏名|姓|選手名?|参加者名?)[:：]?$/i;

/** @param {string} cell */
const tidy = (cell) =>
  cell
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^"(.*)"$/, (_, quoted) => quoted.replaceAll('""', '"').trim());

/**
 * The lines that have a name, each as it was typed and as its cells.
 * @param {string} pasted
 * @returns {{line: string, cells: string[]}[]}
 */
export function readRows(pasted) {
  let lines = pasted.replace(INVISIBLE, '').split(LINE_BREAK);
  lines = lines.filter((line) => !RULE_OR_BLANK.test(line));
  // One comma may stand inside a name, as in "Smith, Ann".
  const listed = lines.length === 1 && !lines[0].includes('\t') ? lines[0].split(/[,，、;]/) : [];
  if (listed.length > 2) lines = listed;
  // A number with no full stop is a part of the name, unless most lines have one.
  const numbered = lines.filter((line) => BARE_NUMBER.test(line.trim())).length;
  const isNumbered = numbered > 1 && numbered > lines.length / 2;
  const unmarked = (/** @type {string} */ cell) =>
    MARKER.test(cell)
      ? cell.replace(MARKER, '')
      : isNumbered
        ? cell.replace(BARE_NUMBER, '')
        : cell;
  const rows = lines.map((line) => {
    const cells = line.split('\t').map((cell) => unmarked(tidy(cell)).replace(/[,，、;]$/, ''));
    const isAlone = cells.length === 1;
    return { line, cells: cells.map((cell) => (!isAlone && NO_NAME.test(cell) ? '' : cell)) };
  });
  const hasHeading = rows.length > 1 && rows[0].cells.some((cell) => HEADING.test(cell));
  return rows.slice(Number(hasHeading)).filter(({ cells }) => cells.some(Boolean));
}

/**
 * The columns that have text, each with its first value.
 * @param {ReturnType<typeof readRows>} rows
 */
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
