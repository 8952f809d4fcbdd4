// The words of the import view.

/** @type {typeof import('../en/imports.js').default} */
export default {
  imports: {
    title: '対局を検討する',
    paste: '棋譜を貼り付け',
    file: 'またはファイルを選択',
    encoding: 'ファイルの文字コード',
    detectEncoding: '自動判定',
    formats:
      '着手の列、PGN、GGF、SGF、CSV、WTHOR に対応しています。変則ルールは PGN、GGF、SGF で指定してください。.wtb の名前を読むには、.JOU と .TRN も一緒に選択してください。',
    nothing: '棋譜を貼り付けるか、ファイルを選択してください。',
    emptyFile: 'このファイルは空です。',
    oneFile:
      'ファイルは1つずつ選択してください。一緒に選べるのは WTHOR の .wtb、.JOU、.TRN だけです。',
    noGameFound: '棋譜が見つかりませんでした。',
    sending: '送信しています…',
    reading: '棋譜を読み込んでいます…',
    summary: (read, rejected) =>
      `${read}局を読み込みました${rejected ? `（${rejected}局は除外）` : ''}`,
    rejected: (number, reason) => `${number}局目：${reason}`,
    atLine: (line) => `${line}行目：`,
    atMove: (number, move) => `${number}手目の「${move}」：`,
    legalMoves: (moves) => `打てるのは ${moves.join('、')} です。`,
    causes: {
      invalid_move: () => 'マスの名前ではありません。',
      occupied: () => 'そのマスは空いていません。',
      flips_nothing: () => '石を返せません。',
      pass_not_allowed: () => '打てるマスがあるので、パスできません。',
      game_over: () => 'すでに終局しています。',
      out_of_turn: () => '相手の手番です。',
      no_moves: () => '着手がありません。',
      other_game: (game) => `別のゲーム（${game}）の棋譜です。`,
      board_size: (size) => `この大きさ（${size}）の盤は、この棋譜からは読み込めません。`,
      invalid_position: (square) => `開始局面を読み取れません${square && `（${square}）`}。`,
      edited_board: () => '対局の途中で盤面が編集されています。',
      unclosed: (bracket) => `かっこ「${bracket}」が閉じていません。`,
      cut_short: () => 'ファイルが途中で切れています。',
      name_list: () => '名前の一覧だけです。棋譜のファイルも一緒に選択してください。',
      malformed: () => 'ファイルの形式が正しくありません。',
      not_text: () => 'テキストファイルではありません。',
      invalid_encoding: (encoding) =>
        `${encoding} として読めません。文字コードを選択してください。`,
    },
    otherCause: ({ code }) => `読み取れませんでした（${code}）。`,
    reflected: (games) =>
      `${games}局は初期配置が左右逆だったため反転しました。検討ではファイルどおりの向きで表示します。`,
    reflectedGame: '反転',
    importedOn: (date) => `${date} に読み込み`,
    searchFor: '対局者・大会名',
    search: '検索',
    from: '読み込んだ日（から）',
    to: '読み込んだ日（まで）',
    noMatch: '該当する棋譜はありません。',
    yourGames: '終了したあなたの対局',
    earlier: '読み込んだ棋譜',
    noGames: '対局を終えると、ここに表示されます。',
  },
};
