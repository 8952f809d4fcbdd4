// The words for what is offered once a game is over.

/** @type {typeof import('../en/aftermath.js').default} */
export default {
  aftermath: {
    nextLevel: (level) => `次は「${level}」に挑戦`,
    void: 'この対局を無効にする',
    deleteImport: 'この棋譜を削除する',
    confirmDelete: '取り込んだこの棋譜を削除しますか？ あとで取り込み直すこともできます。',
    delete: '削除',
  },

  nudge: {
    why: 'ブラウザのデータが消えると、対局記録に戻れなくなります。',
    act: 'パスワードを設定する',
    later: 'あとで',
  },
};
