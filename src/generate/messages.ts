import { voiceOf } from '../maze/refusal.ts';

export const GENERATE_WORDING = {
  optionNotWhole: (option: string, min: number, max: number, given: string) =>
    `${option} must be a whole number from ${min} to ${max}, not ${given}.`,
  optionNotShare: (option: string, given: string) => `${option} must be a number from 0 to 1, not ${given}.`,
  optionNotListed: (option: string, choices: string, given: string) =>
    `${option} must be one of ${choices}, not ${given}.`,
  optionNotSeed: (given: string) => `seed must be a finite number or text, not ${given}.`,
};

export const { refusal } = voiceOf(GENERATE_WORDING);
