import type { Dungeon } from '../../../maze/dungeon.ts';
import { button, el, glyph } from '../../dom.ts';
import { notifyFailure } from '../../notices.ts';
import { ask } from '../../screens/confirm.ts';
import { dateText } from '../../texts/date-text.ts';
import { text } from '../../texts/texts.ts';
import { COMMANDS } from '../commands.ts';
import type { Draft } from '../drafts/record.ts';
import { deleteDraft, listDrafts } from '../drafts/shelf.ts';
import type { Workshop } from '../workshop.ts';
import { showBeginning } from './beginning.ts';

interface Ways {
  /** Opens a stored draft. */
  open(id: string): Promise<void>;
  /** Opens a new one. */
  begin(draft: Draft): void;
}

/** Lists the stored dungeons, and the ways to start another. */
export async function showLibrary({ shell, desk, autosave }: Workshop, ways: Ways): Promise<void> {
  const { screens } = shell;
  await autosave.flush();
  let drafts = await listDrafts();
  if (screens.topName !== 'editor') return;
  const begin = (dungeon: Dungeon): void => ways.begin({ dungeon, rules: 'auto' });
  const fromFile = (): void =>
    void import('../../files/import.ts')
      .then(({ showImport }) => showImport(shell, { onChosen: begin }))
      .catch(notifyFailure);
  const duplicate = (): void => {
    const title = text.editor.copyOf(desk.dungeon.title || text.editor.untitled);
    ways.begin({ dungeon: { ...desk.dungeon, title }, rules: desk.rules });
  };
  const discard = async (id: string): Promise<void> => {
    await deleteDraft(id);
    drafts = await listDrafts();
    screens.refresh();
  };

  const row = ({ id, title, savedAt }: (typeof drafts)[number]): HTMLElement => {
    const { editor } = text;
    const name = title || editor.untitled;
    const isOpen = id === autosave.id;
    const when = dateText(savedAt);
    const question = { title: editor.deleteTitle, detail: editor.deleteDetail(name), yes: editor.delete };
    const opener = el(
      'button',
      {
        type: 'button',
        'aria-current': isOpen && 'true',
        onclick: () => (isOpen ? screens.close() : ways.open(id).catch(notifyFailure)),
      },
      el('strong', {}, name),
      el('small', {}, isOpen ? editor.isOpen : when),
    );
    const bin = el(
      'button',
      {
        type: 'button',
        class: 'symbol',
        'aria-label': editor.deleteNamed(name),
        disabled: isOpen,
        onclick: () => ask(screens, question, () => discard(id)),
      },
      glyph(COMMANDS.clear.glyph ?? ''),
    );
    return el('li', {}, opener, bin);
  };

  screens.open(() => ({
    name: 'editor-dialog',
    title: text.editor.commands.library,
    content: [
      el(
        'div',
        { class: 'buttons' },
        button(text.editor.newDungeon, () => showBeginning(shell, begin), { class: 'primary' }),
        button(text.editor.fromFile, fromFile),
        button(text.editor.duplicate, duplicate),
      ),
      el('ul', { class: 'drafts' }, ...drafts.map(row)),
      el('p', { class: 'aside' }, text.editor.keptHere),
      button(text.menus.back, () => screens.close()),
    ],
  }));
}
