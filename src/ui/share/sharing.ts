// Hands a dungeon over as a link, and plays one that came so.
import type { Dungeon } from '../../maze/dungeon.ts';
import { Refusal } from '../../maze/refusal.ts';
import { openExport } from '../files/entry.ts';
import { ownPlan } from '../files/own-plan.ts';
import { explain, notify, withdraw } from '../notices.ts';
import { addressOf, readAddress } from '../plan/address.ts';
import { type Plan, randomSeed } from '../plan/plan.ts';
import type { Shell } from '../shell.ts';
import { text } from '../texts/texts.ts';
import { copyLink } from './copy-link.ts';
import { dungeonFromLink, dungeonToLink } from './dungeon-link.ts';
import { fittingMode } from './fitting-mode.ts';

/** A generated or shipped maze goes by its seed or name. One that is too big for a link is offered as a file. */
export async function shareDungeon(shell: Shell, dungeon: Dungeon, plan: Plan): Promise<void> {
  try {
    const shared = plan.source === 'own' ? ownPlan(plan, { link: dungeonToLink(dungeon) }) : plan;
    await copyLink(shell, addressOf(shared, shell.settings.values, ''));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(explain(error), { label: text.share.saveFile, accept: () => openExport(shell, dungeon) });
  }
}

/** Plays the dungeon in the page's address, by the rules that the rest of the address gives. */
export function playLink(shell: Shell): void {
  const dungeon = dungeonFromLink(location.hash);
  const parameters = new URLSearchParams(location.search);
  if (!parameters.has('mode')) parameters.set('mode', fittingMode(dungeon));
  const rules = readAddress(`?${parameters}`, randomSeed()).plan as Plan;
  shell.launcher.play(dungeon, ownPlan(rules, { link: location.hash.slice(1) }));
  notify(text.share.shared, {
    label: text.share.editCopy,
    accept: () => shell.showEditor(dungeon, rules.mode),
  });
  // The pause menu makes the same offer, so this one need not cover the game.
  const stops = [shell.session.acted, shell.screens.changed].map((signal) =>
    signal.listen(() => {
      withdraw(text.share.shared);
      for (const stop of stops) stop();
    }),
  );
}
