import { voiceOf } from '../maze/refusal.ts';

export const LINK_WORDING = {
  notALink: () => 'This address holds no shared dungeon or replay.',
  linkTooLong: () => 'This is too big for a link. Share it as a file instead.',
  linkTooNew: (version: number) => `This link is of version ${version}. It needs a newer Wirecrawl.`,
  linkCutShort: () => 'This link was cut short, perhaps by a chat program. Ask for it again, or for a file.',
  linkDamaged: () => 'This link was changed on its way and cannot be read. Ask for it again, or for a file.',
  linkUnpacksTooLarge: (megabytes: number) => `This link unpacks to more than ${megabytes} MB.`,
};

export const { refusal } = voiceOf(LINK_WORDING);
