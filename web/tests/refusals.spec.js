// What the page says when the server refuses.

import openapi from '../../openapi/openapi.json' with { type: 'json' };
import { expect, test } from './support/fixtures.js';
import { refuse, WIPEOUT } from './support/server.js';

const JAPANESE = { locale: 'ja-JP' };

test('no error of the API is shown in English on the Japanese page', async ({ visit, server }) => {
  const alice = await visit('/#/account', { as: await server.player('alice'), ...JAPANESE });
  alice.tolerate(/409/);
  let code;
  await alice.page.route('**/v1/me', (route) =>
    route.request().method() === 'PATCH' ? refuse(code)(route) : route.continue(),
  );
  for (code of [...openapi.components.schemas.KnownCode.enum, 'yet_to_come']) {
    await alice.toast.evaluate((toast) => toast.replaceChildren());
    await alice.button('変更').click();
    await expect(alice.toast, code).toHaveText(/^[^a-z]+(（\w+）。)?$/);
  }
});

test('a record that cannot be read is explained in Japanese', async ({ visit }) => {
  const guest = await visit('/#/review', JAPANESE);
  guest.tolerate(/422/);
  const review = async (record) => {
    await guest.page.getByLabel('貼り付け').fill(record);
    await guest.button('検討').click();
  };
  await review('f5 a1');
  await expect(guest.toast).toHaveText('棋譜を読み取れませんでした。2手目の「a1」は打てません。');
  await review('(;GM[1]SZ[19];B[dd])');
  await expect(guest.toast).toHaveText(
    '棋譜を読み取れませんでした。形式と内容を確認してください。',
  );
  await review(`[Black "a"]\n\n${WIPEOUT}\n\n[Black "b"]\n\nf5 d6 h8\n`);
  await expect(guest.page.getByText('2局目：3手目の「h8」は打てません。')).toBeVisible();
});

test('a challenge to yourself is refused in the page’s own words', async ({ visit }) => {
  const alice = await visit('/#/?challenge=alice');
  alice.tolerate(/422/);
  await alice.page.getByLabel('Your name').fill('alice');
  await alice.button('Play').click();
  await expect(alice.toast).toHaveText('You cannot challenge yourself or a CPU by name.');
  await expect(alice.page.getByLabel('Your name')).toBeHidden();
});
