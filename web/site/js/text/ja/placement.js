// The words for a game that belongs to a tournament.

/** @type {typeof import('../en/placement.js').default} */
export default {
  placement: {
    place: (round, board) => `${round}回戦 ${board}番卓`,
    yourFirstMove: ['あと ', ' で初手を打たないと不戦敗です。持ち時間はまだ減りません。'],
    theirFirstMove: ['初手の期限まであと ', '。持ち時間はまだ減りません。'],
    withdrawn:
      '不戦敗となり、棄権扱いになりました。続けるには、順位表で「再び参加する」を押してください。',
    leaving: '順位表に戻るまで ',
    stay: 'ここに残る',
  },
};
