// The words of the scoreboard and of profiles.

/** @type {typeof import('../en/records.js').default} */
export default {
  records: {
    rating: 'レート',
    points: '勝ち点',
    total: '合計',
    asFirst: '先手',
    asSecond: '後手',
    legend: '勝ち–負け–引き分け。',
    provisional: '「?」は暫定レートです。',
    tally: (wins, losses, draws) => `${wins}勝${losses}敗${draws}分`,
  },

  scoreboard: {
    player: '名前',
    allKinds: 'すべて',
    against: '対戦相手',
    opponents: { '': '全員', people: '人', cpu: 'CPU' },
    sort: '並び順',
    byWins: '勝ち数',
    byPoints: '勝ち点',
    byRating: 'レート',
    withCpus: 'CPUも表示',
    withoutBots: 'ボットを除く',
    season: 'シーズン',
    from: '開始日',
    to: '終了日',
    emptySeason: 'この期間に終了したレート戦はありません。',
    aboutPoints: '勝ちは1点、引き分けは0.5点です。',
    empty: '終了したレート戦はまだありません。',
    provisionalLast: '暫定レートの人は最後に並びます。',
  },

  profile: {
    since: (date) => `${date} に登録`,
    roles: { bot: 'ボット', admin: '管理者' },
    challenge: '対局を申し込む',
    versus: 'この相手とのあなたの成績：',
    games: '対局',
    noGames: 'まだ対局がありません。',
    chart: (kind, rating, games) => `${kind}：${rating}（${games}局）`,
    account: 'アカウント',
    missing: (name) => `${name} という名前の人はいません`,
    maybeRenamed: '名前が変わったのかもしれません。いまの名前は成績表にあります。',
    recentChart: (kind, rating, games) => `${kind}：${rating}（直近${games}局）`,
  },
};
