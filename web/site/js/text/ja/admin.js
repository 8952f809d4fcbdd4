// The words of the admin's page.

/** @type {typeof import('../en/admin.js').default} */
export default {
  admin: {
    title: 'クラブの管理',
    sections: { members: 'メンバー', invitations: '招待', results: '対局結果', log: '操作履歴' },
    notAdmin: 'この操作は管理者だけができます。対局専用のトークンではできません。',
  },

  members: {
    add: 'メンバーを追加',
    aboutAdding: '本人に渡すログイン用リンクが発行されます。対局結果はすぐに登録できます。',
    newName: '新しい名前',
    addButton: '追加',
    search: '名前で検索',
    noMatch: '該当するメンバーはいません。',
    roles: { player: 'プレイヤー', bot: 'ボット', admin: '管理者' },
    disabled: '利用停止中',
    joined: (date) => `${date} に登録`,
    lastSeen: (time) => `最終利用 ${time}`,
    notSeen: '未ログイン',
    noPassword: 'パスワードなし',
    profile: 'プロフィール',
    letIn: 'ログイン用リンクを発行',
    linkFor: (name) => `${name} のログイン用リンク`,
    aboutFirstLink:
      '本人に読み取ってもらうか、リンクを送ってください。1回だけログインできます。一覧からいつでも発行し直せます。',
    aboutRecovery:
      '本人に読み取ってもらうか、本人だけにリンクを送ってください。1回だけログインでき、新しいパスワードを設定できます。前のリンクは使えなくなりました。',
    rename: '名前を変更',
    renameOne: (name) => `${name} の名前を変更`,
    aboutRenaming:
      '対局記録は引き継がれます。ログインに使うので、新しい名前を本人に伝えてください。',
    role: '役割',
    roleOf: (name) => `${name} の役割`,
    aboutRoles:
      '管理者は、このページの操作をすべて行えます。ボットはプログラム用で、成績表から除くことができ、自動マッチでは希望した人とだけ対戦します。',
    save: '保存',
    disable: '利用を停止',
    enable: '利用を再開',
    confirmDisable: (name) => `${name} の利用を停止しますか？`,
    aboutDisabling:
      'ログインも対局もできなくなり、成績表から外れます。対局記録は残り、あとで再開できます。',
    delete: '削除',
    confirmDelete: (name) => `${name} を削除しますか？`,
    aboutDeleting:
      '元には戻せません。名前・レート・取り込んだ棋譜は消去され、進行中の対局は投了または中止になります。相手の記録は残ります。一時的に止めるだけなら「利用を停止」を使ってください。',
    deleteForGood: '完全に削除',
    deleted: (name) => `${name} を削除しました。`,
    lastAdmin: 'ただひとりの管理者です。先にほかの人を管理者にしてください。',
    gone: 'その名前のメンバーはいません。名前が変わったか、削除された可能性があります。',
  },

  invitations: {
    invite: 'リンクで招待',
    about:
      'リンクを受け取った人が、自分で名前を決めて登録します。1つのリンクを全員で使うこともできます。',
    signUpIsOpen:
      'このサーバーはだれでも登録できるため、リンクは登録画面を開くだけで、人数は減りません。招待した人に限るには、サーバーを「--signup invited」で起動してください。',
    uses: '人数',
    days: '有効日数',
    make: 'リンクを発行',
    tooMany: '招待の数が上限に達しました。どれかを取り消してください。',
    one: '招待',
    aboutLink: (uses) =>
      `読み取ってもらうか、リンクを送ってください。あと${uses}人が登録できます。`,
    open: '有効な招待',
    none: '有効な招待はありません。',
    left: (left, uses) => `残り${left}人（定員${uses}人）`,
    show: '表示',
    revoke: '取り消す',
    confirmRevoke: 'この招待を取り消しますか？',
    aboutRevoking: 'このリンクでは登録できなくなります。登録済みの人はそのままです。',
    gone: 'この招待はすでに終了しています。',
  },

  results: {
    record: '実際の盤での対局を登録',
    choose: '選択…',
    swap: '手番を入れ替える',
    given: '結果の入力方法',
    ways: { score: 'スコア', outcome: '勝敗', moves: '棋譜' },
    winner: '結果',
    scoreOf: (side) => `${side}のスコア`,
    aboutScore: '合計が必ず盤のマス数になるゲームでは、片方だけで十分です。',
    moves: '棋譜',
    playedOut: '棋譜のとおり',
    day: '対局日',
    submit: '登録',
    recorded: (pairing, result) => `${pairing} を登録しました。${result}`,
    needsTwo: '別々のメンバーを2人選んでください。',
    needsResult: '結果を入力してください。',
    impossibleScore:
      'このゲームはそのスコアでは終局しません。片方だけでは決まらないゲームでは、両方を入力してください。',
    illegalMove: (number) => `${number}手目が打てない手です。`,
    unreadableMoves: '通常の初期配置から始まる1局の棋譜として読み取れません。',
    stopsEarly: '棋譜が終局の前で終わっています。結果も選んでください。',
    contradiction: '選んだ結果が、棋譜の結果と一致しません。',
    wrongDay: 'その日付では登録できません。',
    finished: '終了した対局',
    whose: '対局者',
    everyone: '全員',
    noGames: '終了した対局はまだありません。',
  },

  voiding: {
    void: '無効にする',
    confirm: 'この対局を無効にしますか？',
    reason: '理由（全員に表示されます）',
    about:
      '対局は残りますが、両者の成績から外れ、レートの変動は戻されます。元には戻せません。結果を訂正するには、無効にしてから登録し直してください。',
    needsReason: '理由を200文字以内で入力してください。',
    notCounted: 'この対局は成績対象外のため、無効にする必要はありません。',
    done: '対局を無効にしました。',
  },

  log: {
    none: 'まだ操作はありません。',
    command: 'サーバーのコマンド',
    game: '対局を見る',
    tournament: '大会を見る',
    actions: {
      add_player: ({ admin, player }) => `${admin} が ${player} を追加しました。`,
      rename: ({ admin, player, detail }) =>
        `${admin} が ${player} の名前を変更しました${detail && `（旧名 ${detail}）`}。`,
      set_role: ({ admin, player, detail }) =>
        `${admin} が ${player} の役割を「${detail}」にしました。`,
      disable: ({ admin, player }) => `${admin} が ${player} の利用を停止しました。`,
      enable: ({ admin, player }) => `${admin} が ${player} の利用を再開しました。`,
      delete_player: ({ admin }) => `${admin} がプレイヤーを削除しました。`,
      make_recovery: ({ admin, player }) =>
        `${admin} が ${player} のログイン用リンクを発行しました。`,
      reset_token: ({ admin, player }) =>
        `${admin} が ${player} のパスワードとトークンをリセットしました。`,
      make_invitation: ({ admin }) => `${admin} が招待を発行しました。`,
      revoke_invitation: ({ admin }) => `${admin} が招待を取り消しました。`,
      record_result: ({ admin }) => `${admin} が実際の盤での対局を登録しました。`,
      record_tournament: ({ admin }) => `${admin} が対面の大会を終了し、その対局を登録しました。`,
      void_game: ({ admin, detail }) =>
        `${admin} が対局を無効にしました${detail && `（${detail}）`}。`,
    },
  },
};
