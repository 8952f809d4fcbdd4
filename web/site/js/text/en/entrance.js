// The words for signing in and up, for passwords, and for the links that let someone in.

import { phrase } from './grammar.js';

export default {
  signIn: {
    name: 'Name',
    password: 'Password',
    wrongPassword: 'The name or the password is wrong.',
    private: 'This server is for its members only.',
    signedOut: 'You have been signed out on this device. Sign in again to carry on.',
    signedInAs: phrase((name) => `This browser is signed in as ${name} now.`),
    lookAround: 'Go on without signing in',
    byCode: 'No password, or forgotten it?',
    aboutCode:
      'Get a one-time code from a device on which you are signed in, under your name at the top. Or ask an admin for one.',
    code: 'One-time code or link',
    useCode: 'Use the code',
    wrongCode: 'That code is wrong, has been used or has expired. Ask for a new one.',
    byToken: 'I have a token',
    token: 'Token',
    useToken: 'Use the token',
    wrongToken: 'That token is not valid here.',
    byLink: 'Sign in with this link',
    aboutLink: 'The link works once. Use it on the device that you want to play on.',
    otherWays: 'Sign in another way',
    wouldLose: phrase(
      (name) =>
        `This browser is signed in as ${name}, who has no password. If you sign in as someone else, you may not get back to that player and their games.`,
    ),
    passwordFirst: phrase((name) => `First set a password for ${name}`),
    confirmLeave: phrase((name) => `Leave ${name} behind?`),
    keepToken: 'This token leads back to them',
    leave: 'Go ahead',
  },

  join: {
    newHere: 'New here?',
    title: 'Create an account',
    invited: 'You are invited',
    open: 'A name is all it takes.',
    byInvitation: 'This server takes new players by invitation',
    needsInvitation: 'New players need an invitation here.',
    invitation: 'Invitation code or link',
    wrongInvitation: 'That invitation is wrong, used up or expired. Ask for a new one.',
    name: 'Choose a name',
    password: 'Choose a password (optional)',
    aboutPassword: 'At least 8 characters. With a password you can sign in on any device.',
    submit: 'Join',
    haveAccount: 'I have an account already',
    stay: phrase((name) => `Carry on as ${name}`),
    asAnother: 'Join as someone else',
  },

  password: {
    choose: 'Choose a password',
    welcome: phrase((name) => `You are signed in as ${name}. `),
    why: 'With a password you can sign in on any device, and you keep your games if this browser forgets you.',
    afterRecovery: 'For an hour you can set a new password without the old one.',
    signInName: 'You sign in as',
    current: 'Present password',
    chosen: 'New password (at least 8 characters)',
    show: 'Show',
    hide: 'Hide',
    save: 'Save the password',
    saved: 'Your password is saved.',
    notNow: 'Not now',
    endsSignIns: 'The other devices on which you signed in will have to sign in again.',
    endsAllTokens: 'This signs out all your other devices, and ends your bots’ tokens.',
    wrongLength: 'A password has 8 to 256 characters.',
    notCurrent: 'That is not your present password.',
    tooManyTries: 'There have been too many tries. Wait a few minutes.',
    plainHttp:
      'This connection is not encrypted, so others on the network could read your password. Use one that you use nowhere else.',
  },

  link: {
    qr: 'The link as a QR code',
    link: 'Link',
    orCode: 'Or type this code: ',
    expires: phrase((time) => `It works until ${time}.`),
    onlyHere:
      'This link points at this computer itself (localhost), so another device cannot open it. Open this page by the address that other devices use, and get the link there.',
    otherAddress: phrase(
      (address) =>
        `The server wrote another address into this link than the one you are using. If the link does not open, go to ${address} and type the code.`,
    ),
  },
};
