// What the generated types must refuse and allow. It is only type-checked.

import type { Client } from 'openapi-fetch';
import type { components, paths } from './generated/banmen.js';

type Schemas = components['schemas'];

export function misspeltWords(game: Schemas['Game'], problem: Schemas['Problem']): boolean[] {
  return [
    // @ts-expect-error
    game.status === 'finishd',
    // @ts-expect-error
    game.kind === 'otello',
    // @ts-expect-error
    game.options.cpu === 'mastr',
    // @ts-expect-error
    game.result?.reason === 'resined',
    // @ts-expect-error
    problem.code === 'stale',
  ];
}

export async function drawing(api: Client<paths>, id: string): Promise<string | undefined> {
  const { data } = await api.GET('/v1/games/{id}', {
    params: { path: { id }, query: { format: 'text' } },
    parseAs: 'text',
  });
  return data;
}
