import type { Mode } from '../../game/modes.ts';
import type { Dungeon } from '../../maze/dungeon.ts';
import { notify, withdraw } from '../kit/notices.ts';
import type { Screens } from '../kit/screens.ts';
import type { Launcher } from '../run/launcher.ts';
import { ownPlan, rulesInAddress } from '../run/own-plan.ts';
import type { Session } from '../run/session.ts';
import { dungeonFromLink } from './dungeon-link.ts';
import { shareText } from './texts/index.ts';

interface Parts {
  readonly launcher: Launcher;
  readonly session: Session;
  readonly screens: Screens;
  showEditor(dungeon: Dungeon, mode: Mode): void;
}

/** Plays the dungeon in the page's address, by the rules that the rest of the address gives. Gives whether it started. */
export async function playLink(parts: Parts): Promise<boolean> {
  const dungeon = dungeonFromLink(location.hash);
  const rules = rulesInAddress(dungeon);
  if (!(await parts.launcher.play(dungeon, ownPlan(rules, { link: location.hash.slice(1) })))) return false;
  notify(shareText.shared, {
    label: shareText.editCopy,
    accept: () => parts.showEditor(dungeon, rules.mode),
  });
  // The pause menu makes the same offer, so this one need not cover the game.
  const dismiss = (): void => {
    withdraw(shareText.shared);
    for (const stop of stops) stop();
  };
  const { session, screens } = parts;
  const stops = [session.acted.listen(dismiss), screens.changed.listen(() => screens.isOpen && dismiss())];
  return true;
}
