// What the player can tell the party to do, by key, card or gamepad.
import type { ModeHost } from '../../run/mode-parts.ts';
import { partyText } from '../texts/index.ts';
import { viewOf } from '../view.ts';
import { aimAfter, currentAim, setAim, skillOnCard } from './aim.ts';

export function fireSkill(host: ModeHost, hero: number): void {
  host.act({ type: 'skill', hero, skill: skillOnCard(viewOf(host.session.game), hero) });
}

export function attackOrFire(host: ModeHost): void {
  const aim = currentAim();
  if (aim?.isHeld) fireSkill(host, aim.hero);
  else host.act({ type: 'attack' });
}

/** It also shows what that skill would do. */
export function readyNextSkill(host: ModeHost, hero: number): void {
  if (!host.session.isSteerable) return;
  const view = viewOf(host.session.game);
  const { skills, readied } = view.heroes[hero];
  const skill = skills[(skills.indexOf(skillOnCard(view, hero)) + 1) % skills.length];
  if (skill !== readied) host.act({ type: 'ready', hero, skill });
  setAim({ hero, skill, isHeld: false });
}

/** Gives whether there was one to drop. */
export function dropHeldAim(): boolean {
  if (!currentAim()?.isHeld) return false;
  setAim(undefined);
  return true;
}

export function aimNextSkill({ session, say }: ModeHost): void {
  const next = aimAfter(viewOf(session.game), currentAim());
  if (!next && !currentAim()?.isHeld) say(partyText.noSkillToAim);
  setAim(next);
}
