// The words for what is offered once a game is over.

import { phrase } from './grammar.js';

export default {
  aftermath: {
    nextLevel: phrase((level) => `Next level: ${level}`),
    void: 'Void this game',
    deleteImport: 'Delete this import',
    confirmDelete: 'Delete this imported game? You can import its record again.',
    delete: 'Delete',
  },

  nudge: {
    why: 'If this browser forgets you, your games go with it. ',
    act: 'Keep them with a password',
    later: 'Not now',
  },
};
