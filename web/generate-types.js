// Generates types/openapi.d.ts from the OpenAPI document.
//
// The page takes kinds, levels and other words from the server, the address and its storage, and
// has to work with any of them. So each open set is a string here, and not a union of known words.

import { readFile, writeFile } from 'node:fs/promises';
import openapiTS, { astToString } from 'openapi-typescript';

const api = JSON.parse(await readFile('../openapi/openapi.json', 'utf8'));
const { schemas } = api.components;
for (const name of Object.keys(schemas)) {
  if (name.startsWith('Known')) schemas[name] = { type: 'string' };
}
await writeFile('types/openapi.d.ts', astToString(await openapiTS(api)));
