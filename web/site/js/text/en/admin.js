// The words of the admin's page.

import { count, phrase } from './grammar.js';

/** @param {number} number */
const people = (number) => (number === 1 ? 'one person' : `${number} people`);

export default {
  admin: {
    title: 'Looking after the club',
    /** @type {Wording.Table} */
    sections: { members: 'Members', invitations: 'Invitations', results: 'Results', log: 'Log' },
    notAdmin: 'Only an admin can do this, and not with a token that may only play.',
  },

  members: {
    add: 'Add a member',
    aboutAdding: 'You get a link for them to come in by. Their games can be recorded at once.',
    newName: 'New name',
    addButton: 'Add',
    search: 'Search by name',
    noMatch: 'No member has such a name.',
    /** @type {Wording.Table} */
    roles: { player: 'Player', bot: 'Bot', admin: 'Admin' },
    disabled: 'Disabled',
    joined: phrase((date) => `Joined ${date}`),
    lastSeen: phrase((time) => `Last seen ${time}`),
    notSeen: 'Not signed in',
    noPassword: 'No password',
    profile: 'Profile',
    letIn: 'Make a sign-in link',
    linkFor: phrase((name) => `Sign-in link for ${name}`),
    aboutFirstLink:
      'Let them scan this, or send them the link. It signs them in once. You can make a new one from the list at any time.',
    aboutRecovery:
      'Let them scan this, or send the link to them alone. It signs them in once, and lets them choose a new password. Their earlier link no longer works.',
    rename: 'Rename',
    renameOne: phrase((name) => `Rename ${name}`),
    aboutRenaming: 'They keep their games. Tell them the new name: they sign in by it.',
    role: 'Role',
    roleOf: phrase((name) => `The role of ${name}`),
    aboutRoles:
      'An admin can do everything on this page. A bot is a program: it can be left off the scoreboard, and meets people in quick matches only if they agree.',
    save: 'Save',
    disable: 'Disable',
    enable: 'Enable',
    confirmDisable: phrase((name) => `Disable ${name}?`),
    aboutDisabling:
      'They cannot sign in or play, and they leave the scoreboard. Their games stay, and you can enable them again.',
    delete: 'Delete',
    confirmDelete: phrase((name) => `Delete ${name}?`),
    aboutDeleting:
      'This cannot be undone. Their name, ratings and imports are erased, and their unfinished games are resigned or called off. Their opponents keep their games. To keep someone out for a while, disable them instead.',
    deleteForGood: 'Delete for good',
    deleted: phrase((name) => `${name} has been deleted.`),
    lastAdmin: 'This is the only admin. Make someone else an admin first.',
    gone: 'No member has that name. They may have been renamed or deleted.',
  },

  invitations: {
    invite: 'Invite by link',
    about: 'Whoever has the link chooses a name and joins. One link can serve the whole club.',
    signUpIsOpen:
      'Anyone can sign up on this server, so a link only leads to the form, and is not used up. To admit only those whom you invite, start the server with “--signup invited”.',
    uses: 'People',
    days: 'Days',
    make: 'Make the link',
    tooMany: 'There are as many invitations as there may be. Revoke one first.',
    one: 'Invitation',
    /** @param {number} uses */
    aboutLink: (uses) => `Let them scan this, or send them the link. It lets in ${people(uses)}.`,
    open: 'Open invitations',
    none: 'There is no open invitation.',
    /** @type {(left: number, uses: number) => string} */
    left: (left, uses) => `${left} of ${count(uses, 'place')} left`,
    show: 'Show',
    revoke: 'Revoke',
    confirmRevoke: 'Revoke this invitation?',
    aboutRevoking: 'Its link lets nobody else in. Those who have joined stay.',
    gone: 'That invitation has ended already.',
  },

  results: {
    record: 'Record a game from a real board',
    choose: 'Choose…',
    swap: 'Swap the sides',
    given: 'Enter the result as',
    ways: { score: 'Score', outcome: 'Who won', moves: 'Moves' },
    winner: 'Result',
    scoreOf: phrase((side) => `Score for ${side}`),
    aboutScore: 'Where the two scores always add up to the whole board, one is enough.',
    moves: 'The moves',
    playedOut: 'As the moves end',
    day: 'Played on',
    submit: 'Record',
    /** @type {(pairing: string, result: string) => string} */
    recorded: (pairing, result) => `Recorded ${pairing}: ${result}`,
    needsTwo: 'Choose two different members.',
    needsResult: 'Enter the result.',
    impossibleScore:
      'This game cannot end with that score. Check it, and fill in both sides if one does not tell the other.',
    illegalMove: phrase((number) => `Move ${number} cannot be played.`),
    unreadableMoves: 'The moves cannot be read as one game from the usual start.',
    stopsEarly: 'The moves stop before the end of the game. Choose the result too.',
    contradiction: 'The moves end with another result than the one you chose.',
    wrongDay: 'A game cannot be recorded for that day.',
    finished: 'Finished games',
    whose: 'Games of',
    everyone: 'Everyone',
    noGames: 'No game has been finished yet.',
  },

  voiding: {
    void: 'Void',
    confirm: 'Void this game?',
    reason: 'Reason, which everyone can read',
    about:
      'The game stays, but leaves both records, and its rating changes are given back. This cannot be undone. To correct a result, void it and record it again.',
    needsReason: 'Give a reason, in at most 200 characters.',
    notCounted: 'This game is not counted, so there is nothing to void.',
    done: 'The game is void.',
  },

  log: {
    none: 'Nothing has been done yet.',
    command: 'A command on the server',
    game: 'The game',
    tournament: 'The tournament',
    /**
     * By the entry's `action`.
     * @type {Record<string, ((deed: Record<'admin' | 'player' | 'detail', string>) => string) | undefined>}
     */
    actions: {
      add_player: ({ admin, player }) => `${admin} added ${player}.`,
      rename: ({ admin, player, detail }) =>
        `${admin} renamed ${player}${detail && `, who was ${detail}`}.`,
      set_role: ({ admin, player, detail }) => `${admin} gave ${player} the role “${detail}”.`,
      disable: ({ admin, player }) => `${admin} disabled ${player}.`,
      enable: ({ admin, player }) => `${admin} enabled ${player}.`,
      delete_player: ({ admin }) => `${admin} deleted a player.`,
      make_recovery: ({ admin, player }) => `${admin} made a sign-in link for ${player}.`,
      reset_token: ({ admin, player }) => `${admin} reset the password and tokens of ${player}.`,
      make_invitation: ({ admin }) => `${admin} made an invitation.`,
      revoke_invitation: ({ admin }) => `${admin} revoked an invitation.`,
      record_result: ({ admin }) => `${admin} recorded a game from a real board.`,
      record_tournament: ({ admin }) =>
        `${admin} finished a tournament on real boards, and so recorded its games.`,
      void_game: ({ admin, detail }) => `${admin} voided a game${detail && `: “${detail}”`}.`,
    },
  },
};
