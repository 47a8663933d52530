// Naming and deleting saves.

import { el } from '../dom.ts';
import { notify, notifyFailure } from '../notices.ts';
import { ask } from '../screens/confirm.ts';
import { form } from '../screens/form.ts';
import type { Shell } from '../shell.ts';
import { text } from '../texts/texts.ts';
import { type Card, readCard } from './card.ts';
import { MAX_NAME_LENGTH } from './label.ts';
import { isInPlay } from './locks.ts';
import { cardText, shelve } from './shelf.ts';
import { discardRuns } from './tidy.ts';

export async function attempt(deed: () => unknown): Promise<void> {
  try {
    await deed();
  } catch (error) {
    notifyFailure(error);
  }
}

/** Changes a save, unless another tab is playing it. */
async function change(shell: Shell, id: string, deed: () => unknown): Promise<void> {
  if (shell.keeper.current?.id !== id && (await isInPlay(id))) notify(text.saves.inOtherTab);
  else await attempt(deed);
  shell.screens.refresh();
}

export function askName(shell: Shell, { id, name }: Card): void {
  const { screens, keeper } = shell;
  const field = el('input', { type: 'text', value: name, maxlength: MAX_NAME_LENGTH, 'data-first': true });
  const rename = (): void => {
    const stored = cardText(id);
    if (keeper.current?.id === id) keeper.current.keep(field.value.trim());
    else if (stored !== null) shelve({ ...readCard(id, stored), name: field.value.trim() });
    // A browser that is short of room spares the sites that have asked.
    navigator.storage?.persist().catch(() => {});
  };
  const submit = (): void => {
    screens.close();
    void change(shell, id, rename);
  };
  screens.open(() => ({
    name: 'naming',
    title: text.saves.nameTitle,
    content: [form(screens, text.saves.keepName, submit, el('label', {}, text.saves.nameField, field))],
  }));
  field.select();
}

export function askToDelete(shell: Shell, id: string, name: string): void {
  const { deleteTitle: title, deleteDetail, delete: yes } = text.saves;
  const remove = async (): Promise<void> => {
    // The run on screen would only save itself again.
    if (shell.keeper.current?.id === id) shell.showTitle();
    await discardRuns([id]);
  };
  ask(shell.screens, { title, detail: deleteDetail(name), yes }, () => void change(shell, id, remove));
}
