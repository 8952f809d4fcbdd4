// The words of the account view.

/** @type {typeof import('../en/account.js').default} */
export default {
  account: {
    title: 'アカウント',
    profile: 'プロフィールと対局履歴',
    yourName: 'あなたの名前',
    rename: '変更',
    aboutRenaming: '名前を変えても、対局とレートは引き継がれます。',
    renamed: (name) => `名前を ${name} に変更しました。`,
    hasPassword: '名前とパスワードで、どの端末からでもログインできます。',
    changePassword: 'パスワードを変更する',
    playToken: 'このトークンは対局専用です',
    aboutPlayToken:
      'プログラム用に発行されたトークンです。名前・パスワード・端末を変更するには、パスワードかワンタイムコードでログインしてください。ここでログアウトしても、プログラムはこのトークンを使い続けられます。',
    disabled: 'このアカウントは利用停止中です',
    leaving: 'ログアウトと退会',
    switchPlayer: '別の人としてログイン',
    signOut: 'ログアウト',
    confirmSignOut: 'このブラウザからログアウトしますか？',
    comeBack: '名前とパスワードで、またログインできます。',
    onlyWayIn:
      'パスワードもほかの端末もないため、このブラウザが唯一の入り口です。ログアウトすると、管理者に頼まないかぎり戻れません。成績を残すには、先にパスワードを設定してください。',
    otherDevicesOnly:
      'パスワードが設定されていません。戻るには、ほかの端末か管理者が発行するリンクが必要です。',
    signedOut: 'ログアウトしました。',
    delete: 'アカウントを削除',
    confirmDelete: 'アカウントを削除しますか？',
    aboutDeleting:
      '元には戻せません。名前・レート・取り込んだ棋譜は消去され、進行中の対局は投了または中止になります。相手の記録には「退会したプレイヤー」との対局として残ります。',
    deleteForGood: '完全に削除',
    deleted: 'アカウントを削除しました。',
    lastAdmin: '管理者はあなただけです。先にほかの人を管理者にしてください。',
  },

  devices: {
    title: '端末とトークン',
    unnamed: '名前なし',
    thisDevice: 'この端末',
    playOnly: '対局専用',
    added: (date) => `${date} に追加`,
    lastUsed: (time) => `最終使用 ${time}`,
    neverUsed: '未使用',
    revoke: '解除',
    revokeOne: (name) => `${name} を解除`,
    confirmRevoke: (name) => `「${name}」を解除しますか？`,
    aboutRevoking: 'その端末やプログラムは、すぐにログアウトされます。',
    link: 'ほかの端末を追加',
    aboutLink:
      '追加する端末のカメラで読み取るか、その端末でリンクを開いてください。あなたとして1回ログインできるので、他の人には見せないでください。',
    forBot: 'ボット用のトークンを発行する',
    aboutBot: 'プログラムがあなたとして対局できます。アカウントの変更はできません。',
    botLabel: 'トークンの呼び名',
    make: '発行',
    invalidLabel: '呼び名は1〜64文字にしてください。',
    tooMany: 'トークンの数が上限に達しました。どれかを解除してください。',
    tokenFor: (name) => `「${name}」のトークン`,
    token: 'トークン',
    shownOnce: 'いまコピーしてください。あとから表示することはできません。',
    ownToken: 'この端末のトークン',
    aboutOwnToken: '知っている人はあなたとして操作できます。他の人には教えないでください。',
    show: 'トークンを表示',
    replace: '再発行',
    confirmReplace: '再発行しますか？ いまのトークンを貼り付けた端末では使えなくなります。',
    replaced: 'トークンを再発行しました。',
  },
};
