import type { Translation } from '../texts.ts';
import { editor } from './editor.ts';
import { files } from './files.ts';
import { formatRemarks } from './format-remarks.ts';
import { input } from './input.ts';
import { menus } from './menus.ts';
import { panel } from './panel.ts';
import { phrases } from './phrases.ts';
import { play } from './play.ts';
import { playRemarks } from './play-remarks.ts';
import { saves } from './saves.ts';
import { share } from './share.ts';
import { story } from './story.ts';
import { things } from './things.ts';

export const translation: Translation = {
  texts: { editor, files, input, menus, panel, play, saves, share, story, things },
  remarks: { ...playRemarks, ...formatRemarks },
  phrases,
};
