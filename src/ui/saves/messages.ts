import { voiceOf } from '../../maze/refusal.ts';

export const CARD_WORDING = {
  runNotHere: () => 'That saved run is not in this browser. To move a run, export it and import the file.',
  runLacksSnapshot: () => 'This save is damaged: the browser has lost its dungeon.',
};

export const { refusal } = voiceOf(CARD_WORDING);
