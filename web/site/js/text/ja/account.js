// The words of the account view.

/** @type {typeof import('../en/account.js').default} */
export default {
  account: {
    title: 'アカウント',
    profile: 'プロフィールと対局履歴',
    name: '名前',
    newPlayer: 'はじめての方',
    signUp: 'この名前で登録',
    aboutSigningUp: '必要なのは名前だけです。ゲストで遊んで、あとから名前をつけることもできます。',
    yourName: 'あなたの名前',
    rename: '変更',
    aboutRenaming: '名前を変えても、対局とレートは引き継がれます。',
    renamed: (name) => `名前を ${name} に変更しました。`,
    yourToken: 'あなたのトークン',
    token: 'トークン',
    aboutToken: '別の端末で入力すると、続きを遊べます。他の人には教えないでください。',
    show: 'トークンを表示',
    replace: '再発行',
    confirmReplace: '再発行しますか？ 他の端末はログアウトされます。',
    replaced: 'トークンを再発行しました。',
    signOut: 'ログアウト',
    confirmSignOut: 'このブラウザからログアウトしますか？',
    keepToken: 'いまのプレイヤーに戻るにはトークンが必要です。先にコピーしてください。',
    carryOn: '別の端末から引き継ぐ',
    enterToken: 'その端末のトークン',
    confirmSwitch: (name) => `${name} に切り替えますか？`,
  },
};
