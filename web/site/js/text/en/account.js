// The words of the account view.

import { phrase } from './grammar.js';

export default {
  account: {
    title: 'Account',
    profile: 'Your profile and games',
    yourName: 'Your name',
    rename: 'Change',
    aboutRenaming: 'Your games and ratings stay yours under a new name.',
    renamed: phrase((name) => `You are now ${name}.`),
    hasPassword: 'You can sign in on any device with your name and your password.',
    changePassword: 'Change the password',
    playToken: 'This token can only play',
    aboutPlayToken:
      'It was made for a program. To change the name, the password or the devices, sign in with the password or a one-time code. Signing out here leaves the token working for its program.',
    disabled: 'This account is disabled',
    leaving: 'Leaving',
    switchPlayer: 'Sign in as someone else',
    signOut: 'Sign out',
    confirmSignOut: 'Sign out of this browser?',
    comeBack: 'You can come back with your name and your password.',
    onlyWayIn:
      'This browser is your only way in: you have no password and no other device. Once you sign out, only an admin can let you back in. Set a password first to keep your games.',
    otherDevicesOnly:
      'You have no password. To come back, you will need a link from one of your other devices, or from an admin.',
    signedOut: 'You have signed out.',
    delete: 'Delete the account',
    confirmDelete: 'Delete your account?',
    aboutDeleting:
      'This cannot be undone. Your name, ratings and imports are erased, and your unfinished games are resigned or called off. Your opponents keep their games, against a “deleted player”.',
    deleteForGood: 'Delete for good',
    deleted: 'Your account has been deleted.',
    lastAdmin: 'You are the only admin. Make someone else an admin first.',
  },

  devices: {
    title: 'Devices and tokens',
    unnamed: 'Unnamed',
    thisDevice: 'This device',
    playOnly: 'Play only',
    added: phrase((date) => `Added ${date}`),
    lastUsed: phrase((time) => `Last used ${time}`),
    neverUsed: 'Not used yet',
    revoke: 'Revoke',
    revokeOne: phrase((name) => `Revoke ${name}`),
    confirmRevoke: phrase((name) => `Revoke “${name}”?`),
    aboutRevoking: 'That device or program is signed out at once.',
    link: 'Add another device',
    aboutLink:
      'Scan this with the other device’s camera, or open the link there. It signs in as you, once, so keep it to yourself.',
    forBot: 'Make a token for a bot',
    aboutBot: 'A program can play as you with it, but cannot change your account.',
    botLabel: 'What to call it',
    make: 'Make the token',
    invalidLabel: 'Give the token a name of 1 to 64 characters.',
    tooMany: 'You have as many tokens as one player may. Revoke one first.',
    tokenFor: phrase((name) => `The token for “${name}”`),
    token: 'Token',
    shownOnce: 'Copy it now. It will not be shown again.',
    ownToken: 'This device’s token',
    aboutOwnToken: 'Keep it secret: whoever has it can act as you.',
    show: 'Show the token',
    replace: 'Replace',
    confirmReplace: 'Replace the token? Wherever you have pasted it, it stops working.',
    replaced: 'You have a new token.',
  },
};
