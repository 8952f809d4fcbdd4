// What a signed-in viewer is offered once a game is over.

import { passwordNudge } from '../account/nudge.js';

/** @param {Api.Game} game */
export const aftermath = async (game) => game.counted && !!game.you && (await passwordNudge());
