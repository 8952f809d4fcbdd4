// The words for signing in and up, for passwords, and for the links that let someone in.

/** @type {typeof import('../en/entrance.js').default} */
export default {
  signIn: {
    name: '名前',
    password: 'パスワード',
    wrongPassword: '名前かパスワードが違います。',
    private: 'このサーバーはメンバー専用です。',
    signedOut: 'この端末はログアウトされました。続けるには、もう一度ログインしてください。',
    signedInAs: (name) => `このブラウザは、いま ${name} としてログインしています。`,
    lookAround: 'ログインせずに続ける',
    byCode: 'パスワードがない・忘れた場合',
    aboutCode:
      'ログイン中の端末で画面上部の自分の名前を押すと、ワンタイムコードを発行できます。管理者に頼むこともできます。',
    code: 'ワンタイムコードまたはリンク',
    useCode: 'コードでログイン',
    wrongCode: 'コードが違うか、使用済みか、期限切れです。新しいコードを発行してもらってください。',
    byToken: 'トークンを持っている場合',
    token: 'トークン',
    useToken: 'トークンでログイン',
    wrongToken: 'このトークンは使えません。',
    byLink: 'このリンクでログイン',
    aboutLink: 'このリンクは1回だけ使えます。対局に使う端末でログインしてください。',
    otherWays: 'ほかの方法でログイン',
    wouldLose: (name) =>
      `このブラウザは、パスワードのない ${name} としてログインしています。別の人としてログインすると、このプレイヤーと対局記録に戻れなくなることがあります。`,
    passwordFirst: (name) => `先に ${name} のパスワードを設定する`,
    confirmLeave: (name) => `${name} から切り替えますか？`,
    keepToken: 'このトークンがあれば戻れます',
    leave: '切り替える',
  },

  join: {
    newHere: 'はじめての方',
    title: 'アカウントを作る',
    invited: '招待が届いています',
    open: '必要なのは名前だけです。',
    byInvitation: 'このサーバーは招待制です',
    needsInvitation: '新しく登録するには招待が必要です。',
    invitation: '招待コードまたはリンク',
    wrongInvitation:
      '招待コードが違うか、定員に達したか、期限切れです。新しい招待をもらってください。',
    name: '登録する名前',
    password: '登録するパスワード（省略可）',
    aboutPassword: '8文字以上。パスワードがあれば、どの端末からでもログインできます。',
    submit: '登録',
    haveAccount: 'アカウントをお持ちの方はこちら',
    stay: (name) => `${name} のまま続ける`,
    asAnother: '別の人として登録する',
  },

  password: {
    choose: 'パスワードを決める',
    welcome: (name) => `${name} としてログインしました。`,
    why: 'パスワードがあれば、どの端末からでもログインでき、ブラウザのデータが消えても成績を失いません。',
    afterRecovery: '1時間以内なら、元のパスワードなしで新しいパスワードを設定できます。',
    signInName: 'ログイン名',
    current: 'いまのパスワード',
    chosen: '新しいパスワード（8文字以上）',
    show: '表示',
    hide: '隠す',
    save: 'パスワードを保存',
    saved: 'パスワードを保存しました。',
    notNow: 'あとで',
    endsSignIns: 'ログインして使っているほかの端末では、もう一度ログインが必要になります。',
    endsAllTokens: 'ほかの端末はすべてログアウトされ、ボットのトークンも無効になります。',
    wrongLength: 'パスワードは8〜256文字にしてください。',
    notCurrent: 'いまのパスワードが違います。',
    tooManyTries: '試行回数が多すぎます。数分待ってください。',
    plainHttp:
      'この接続は暗号化されていないため、同じネットワークの人にパスワードを読まれるおそれがあります。ほかで使っていないパスワードにしてください。',
  },

  link: {
    qr: 'リンクのQRコード',
    link: 'リンク',
    orCode: 'コードを入力しても使えます：',
    expires: (time) => `有効期限：${time}`,
    onlyHere:
      'このリンクはこのコンピューター自身（localhost）を指しているため、ほかの端末では開けません。ほかの端末から使うアドレスでこのページを開き、リンクを表示し直してください。',
    otherAddress: (address) =>
      `リンクのアドレスが、いま開いているページと異なります。開けない場合は ${address} でコードを入力してください。`,
  },
};
