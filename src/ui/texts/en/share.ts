export const share = {
  copyLink: 'Copy link',
  copied: 'The link is copied.',
  copyByHand: 'This browser did not let the page copy the link. Select it and copy it yourself.',
  link: 'Link',
  saveFile: 'Save as a file',
  editCopy: 'Edit a copy',
  shared: 'This dungeon came in a link.',
};
