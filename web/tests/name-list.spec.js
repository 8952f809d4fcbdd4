// Lists of names, as people paste them. This needs no browser.

import { expect, test } from '@playwright/test';
import { nameIn, readNameList } from '../site/js/tournaments/name-list.js';

const TWO = ['Ann Smith', 'Bo'];

test('a pasted list gives its names, whatever surrounds them', () => {
  for (const [pasted, names] of [
    ['\ufeffAnn  Smith\r\n\r\n\u00a0Bo \r\n', TWO],
    ['1. Ann Smith\r2) Bo', TWO],
    ['1 Ann Smith\n2 Bo', TWO],
    ['Players:\n- Ann Smith,\n•\tBo\n---', TWO],
    ['１．高梨　悠介\n②山田\n・佐藤', ['高梨 悠介', '山田', '佐藤']],
    ['No.\tFirst name\tSurname\tRating\n1\tAnn\tSmith\t1500\n2\tBo\t\t', TWO],
    ['No;Name;Club\n1;Ann Smith;Ghent\n2;Bo;Oslo', TWO],
    ['Name,Club\n"Smith, Ann",Ghent', ['Smith, Ann']],
    ['Smith, Ann\nLi, Bo', ['Smith, Ann', 'Li, Bo']],
    ['Ann Smith, Bo, Cy', [...TWO, 'Cy']],
    ['"Smith, Ann"', ['Smith, Ann']],
    ['50 Cent\nJ. R. Hartley\nR2-D2\n007', ['50 Cent', 'J. R. Hartley', 'R2-D2', '007']],
    ['Player', ['Player']],
  ]) {
    const { rows, otherColumns } = readNameList(pasted);
    const read = rows.map(({ cells }) => nameIn(cells, new Set(otherColumns)));
    expect.soft(read, pasted).toEqual(names);
  }
});
