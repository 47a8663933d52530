import type { Texts } from '../texts.ts';

export const share: Texts['share'] = {
  copyLink: 'リンクをコピー',
  copied: 'リンクをコピーしました。',
  copyByHand: 'ブラウザーがコピーを許可しませんでした。リンクを選択してコピーしてください。',
  link: 'リンク',
  saveFile: 'ファイルに保存',
  editCopy: 'コピーを編集',
  shared: 'このダンジョンはリンクから開きました。',
};
