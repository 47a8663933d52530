import { voiceOf } from '../../../maze/refusal.ts';

export const DRAFT_WORDING = {
  draftMissing: () =>
    'This address names a dungeon that is not stored in this browser. To share one, use “Copy link”.',
  draftDamaged: () => 'This stored dungeon is damaged and cannot be opened.',
  draftTooNew: (version: number) =>
    `This stored dungeon is of version ${version}. It needs a newer Wirecrawl.`,
};

export const { refusal } = voiceOf(DRAFT_WORDING);
