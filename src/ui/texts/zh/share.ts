import type { Texts } from '../texts.ts';

export const share: Texts['share'] = {
  copyLink: '复制链接',
  copied: '链接已复制。',
  copyByHand: '浏览器不允许页面复制链接，请选中后自行复制。',
  link: '链接',
  saveFile: '保存为文件',
  editCopy: '编辑副本',
  shared: '这座地牢来自一条链接。',
};
