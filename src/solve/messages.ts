import { voiceOf } from '../maze/refusal.ts';

export const SOLVE_WORDING = {
  tooLargeToSolve: () => 'This dungeon has too many combinations of keys and locks to search.',
};

export const { refusal } = voiceOf(SOLVE_WORDING);
