// Every text that a player reads comes from here.
import type { Remark, Wording } from '../../maze/refusal.ts';
import { editor } from './en/editor.ts';
import { files } from './en/files.ts';
import { input } from './en/input.ts';
import { menus } from './en/menus.ts';
import { panel } from './en/panel.ts';
import { play } from './en/play.ts';
import { saves } from './en/saves.ts';
import { share } from './en/share.ts';
import { story } from './en/story.ts';
import { things } from './en/things.ts';

export const LANGUAGES = ['en', 'ja', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

const ENGLISH = { editor, files, input, menus, panel, play, saves, share, story, things };

/** English sets the shape, so the type checker finds a text that another language lacks. */
export type Texts = typeof ENGLISH;

export interface Translation {
  readonly texts: Texts;
  /** The library's refusals and warnings, by code. */
  readonly remarks: Wording;
  /** What the game's own dungeons say, by its English. */
  readonly phrases: ReadonlyMap<string, string>;
}

const LOADERS: Readonly<Record<Language, () => Promise<Translation>>> = {
  en: async () => ({ texts: ENGLISH, remarks: {}, phrases: new Map() }),
  ja: async () => (await import('./ja/index.ts')).translation,
  zh: async () => (await import('./zh/index.ts')).translation,
};

/** The texts of the present language. Read them when they are shown, since the language can change. */
export let text: Texts = ENGLISH;
let translation: Translation | undefined;

export async function useLanguage(choice: Language | 'auto'): Promise<void> {
  const spoken = navigator.languages.map((tag) =>
    LANGUAGES.find((language) => language === tag.split('-')[0]),
  );
  const language = choice === 'auto' ? (spoken.find(Boolean) ?? 'en') : choice;
  translation = await LOADERS[language]();
  text = translation.texts;
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
}

export function say({ code, values, message }: Remark): string {
  return translation?.remarks[code]?.(...(values as never[])) ?? message;
}

/** A wall message or title from a dungeon. One that a player wrote stays as it is. */
export function phrase(written: string): string {
  return translation?.phrases.get(written) ?? written;
}
