// The ways into sharing, which loads only when it is wanted.
import { explain, notify } from '../notices.ts';
import type { Shell } from '../shell.ts';

export function shareRun(shell: Shell): void {
  const { game, plan } = shell.session.run;
  import('./sharing.ts')
    .then(({ shareDungeon }) => shareDungeon(shell, game.dungeon, plan))
    .catch((error) => notify(explain(error)));
}

/** Opens the shared dungeon or the draft that the address's fragment names. Undefined if it names neither. */
export function openFragment(shell: Shell): Promise<boolean> | undefined {
  const draft = /^#edit=(.*)/.exec(location.hash)?.[1];
  if (draft === undefined && !/^#dungeon(=|%3D|$)/i.test(location.hash)) return undefined;
  const opening =
    draft === undefined
      ? import('./sharing.ts').then(({ playLink }) => playLink(shell))
      : import('../editor/editor.ts').then(({ editDraft }) => editDraft(shell, draft));
  return opening.then(
    () => true,
    (error) => {
      notify(explain(error), 'lasting');
      return false;
    },
  );
}
