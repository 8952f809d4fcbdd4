// How a game ended, and the notices about a player’s games.

/** @type {typeof import('../en/outcomes.js').default} */
export default {
  outcome: {
    you: 'あなた',
    youWin: 'あなたの勝ちです',
    youLose: 'あなたの負けです',
    wins: (name) => `${name}の勝ちです`,
    drawn: '引き分けです',
    aborted: '対局は中止されました',
    unfinishedRecord: '棋譜はここまでです',
    reasons: {
      completed: () => '最後まで打ちました。',
      resigned: (who) => `${who}が投了しました。`,
      timeout: (who) => `${who}の時間切れです。`,
      recorded: () => '棋譜に記された結果です。',
      agreed: () => '両者が合意しました。',
    },
    score: (score) => `スコアは ${score} です。`,
    someone: '対局者',
    noFirstMove: (who) => `${who}が時間内に最初の手を打ちませんでした。`,
    abortReasons: {
      withdrawn: (who) => `${who}が開始前に取り下げました。`,
      declined: (who) => `${who}が申し込みを断りました。`,
      expired: () => '期限までに相手が参加しませんでした。',
      no_first_move: () => '時間内に最初の手が打たれませんでした。',
      called_off: (who) => `${who}が中止しました。`,
      player_disabled: () => '対局者が利用を停止されました。',
    },
  },

  notices: {
    challenge: (name) => `${name}から対局の申し込みです。`,
    start: (name) => `${name}との対局が始まりました。`,
    startAndTurn: (name) => `${name}との対局が始まりました。あなたの番です。`,
    turn: (name) => `${name}との対局で、あなたの番です。`,
    draw: (name) => `${name}が引き分けを提案しています。`,
    declined: (name) => `${name}が引き分けを断りました。`,
    withdrawn: (name) => `${name}が引き分けの提案を取り下げました。`,
    ending: (name, outcome) => `${name}との対局：${outcome}`,
    unsent: (move) => `あなたの手（${move}）は、接続が戻りしだい送信します。`,
    refused: (move, reason) => `あなたの手（${move}）は打てませんでした。${reason}`,
    tooLate: { game_over: '対局が終了していました。', stale_ply: '局面が進んでいました。' },
    none: 'お知らせはありません。',
    dismiss: '既読にする',
    settings: '通知',
    sound: '音を鳴らす',
    system: 'システム通知を表示する',
    cannotNotify: 'このブラウザでは、ここでシステム通知を使えません。HTTPS が必要です。',
    blocked: 'このサイトの通知はブロックされています。ブラウザの設定で許可してください。',
  },
};
