import { voiceOf } from '../maze/refusal.ts';

export const GAME_WORDING = {
  unknownMode: (mode: string, modes: string) => `mode must be one of ${modes}, not "${mode}".`,
  badSeconds: (seconds: string) => `seconds must be a number above 0, not "${seconds}".`,
  badViewDepth: (depth: string, most: number) =>
    `depth must be a whole number from 1 to ${most}, not "${depth}".`,
  badTick: (ms: string) => `ms must be a number of 0 or more, not "${ms}".`,
  startNotOpen: () => "The dungeon's start is not on an open cell.",
};

export const { refusal } = voiceOf(GAME_WORDING);
