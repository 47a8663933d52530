// Apart from messages.ts, since saves bring this table into the page's first frame.
import { voiceOf } from '../maze/refusal.ts';

export const NATIVE_WORDING = {
  notADungeon: () => 'This is not a Wirecrawl dungeon: it lacks "format": "wirecrawl".',
  dungeonTooNew: (version: number) =>
    `This dungeon is in version ${version} of the format. It needs a newer Wirecrawl.`,
  dungeonNeedsObject: (path: string) => `The dungeon's ${path} must be an object.`,
  dungeonNeedsList: (path: string) => `The dungeon's ${path} must be a list.`,
  dungeonNeedsText: (path: string) => `The dungeon's ${path} must be text.`,
  dungeonNeedsNumber: (path: string, least: number, most: number) =>
    `The dungeon's ${path} must be a whole number from ${least} to ${most}.`,
  dungeonNeedsWord: (path: string, words: string) => `The dungeon's ${path} must be one of: ${words}.`,
  dungeonUnknownField: (path: string) => `The dungeon has a field that the format does not know: ${path}.`,
  dungeonNoFloors: () => 'The dungeon has no floors.',
  dungeonBadSize: (path: string, most: number) =>
    `The dungeon's ${path} must draw a whole number of cells, from 1 to ${most} a side.`,
  dungeonRowLength: (path: string, length: number, expected: number) =>
    `The dungeon's ${path} has ${length} characters, but the first row has ${expected}.`,
  dungeonBadSymbol: (path: string, column: number, symbol: string, expected: string) =>
    `The dungeon's ${path} has "${symbol}" in column ${column}, where it needs one of "${expected}".`,
  dungeonInRock: (path: string) => `The dungeon's ${path} is in rock.`,
  dungeonDoorMisplaced: (path: string) => `The dungeon's ${path} does not stand between two open cells.`,
  dungeonPlaceTaken: (path: string) => `The dungeon's ${path} is in the same place as an earlier one.`,
};

export const { refusal } = voiceOf(NATIVE_WORDING);
