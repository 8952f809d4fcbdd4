// The words for a game that belongs to a tournament.

export default {
  placement: {
    /** @type {(round: number, board: number) => string} */
    place: (round, board) => `Round ${round}, board ${board}`,
    /** What comes before and after the time that is left. */
    yourFirstMove: ['Make your first move within ', ', or you forfeit. No clock runs yet.'],
    theirFirstMove: ['The first move is due within ', '. No clock runs yet.'],
    withdrawn:
      'You forfeit this game, and are withdrawn. To play on, go to the standings and enter again.',
    leaving: 'Back to the standings in ',
    stay: 'Stay here',
  },
};
