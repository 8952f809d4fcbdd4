// Finds the module for a kind of game. Code outside `games/` learns about a kind only from here.

import { get } from './api/http.js';
import * as registry from './games/registry.js';

/** @type {Record<string, Games.Module<any> | undefined>} */
const MODULES = registry;

/**
 * A stand-in for a kind that the server has and the page does not.
 * @param {string} kind
 * @returns {Games.Module}
 */
const unknownKind = (kind) => ({
  words: () => ({ name: kind }),
  emblem: { shapes: [{ path: 'M10 10h28v28H10zM24 10v28M10 24h28', stroke: '#0006' }] },
  pieces: 'marks',
  loadBoard: async () => (await import('./boards/generic.js')).createGenericBoard,
});

/** @param {string} kind @returns {Games.Module} */
export const moduleOf = (kind) => MODULES[kind] ?? unknownKind(kind);

/** The modules of all the kinds that the page knows. */
export const knownModules = () => Object.keys(MODULES).map(moduleOf);

/** The kinds that the server offers, in the order to list them in. @param {AbortSignal} [signal] */
export const fetchKinds = async (signal) => (await get('/v1/kinds', { signal })).items;

/** What the server says of one kind. @param {string} kind @param {AbortSignal} [signal] */
export const fetchKind = async (kind, signal) =>
  (await fetchKinds(signal)).find((info) => info.kind === kind);
