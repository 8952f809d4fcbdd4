// The words of the account view.

import { phrase } from './grammar.js';

export default {
  account: {
    title: 'Account',
    profile: 'Your profile and games',
    name: 'Name',
    newPlayer: 'New here?',
    signUp: 'Take this name',
    aboutSigningUp: 'A name is all it takes. You can also play as a guest, and take a name later.',
    yourName: 'Your name',
    rename: 'Change',
    aboutRenaming: 'Your games and ratings stay yours under a new name.',
    renamed: phrase((name) => `You are now ${name}.`),
    yourToken: 'Your token',
    token: 'Token',
    aboutToken:
      'Enter it on another device to carry on there. Keep it secret: whoever has it can play as you.',
    show: 'Show the token',
    replace: 'Replace',
    confirmReplace: 'Replace the token? Your other devices will be signed out.',
    replaced: 'You have a new token.',
    signOut: 'Sign out',
    confirmSignOut: 'Sign out of this browser?',
    keepToken: 'Only your present token leads back to this player. Copy it first.',
    carryOn: 'Carry on from another device',
    enterToken: 'The token from that device',
    confirmSwitch: phrase((name) => `Carry on as ${name}?`),
  },
};
