import { BEARINGS } from '../../../game/events.ts';
import { COMPASS, turned } from '../../../maze/heading.ts';
import { type Place, type Pose, samePlace } from '../../../maze/pose.ts';
import type { Affliction } from '../../../rules/party/content/afflictions.ts';
import { MONSTER_NAMES, MONSTERS } from '../../../rules/party/content/monsters.ts';
import type { PartyMonsterView, PartyView } from '../../../rules/party/view.ts';
import { text } from '../../run/texts/index.ts';
import { afflictionName, foeName, lawRule } from '../lore/index.ts';
import { partyText } from '../texts/index.ts';

export function monsterInWords(monster: PartyMonsterView, pose: Pose): string {
  const { kind, health, afflictions } = monster;
  const states = [
    foeName(kind),
    whereaboutsInWords(monster, pose),
    ...(MONSTERS[kind].deathless ? [] : [partyText.healthOf(health)]),
    ...Object.keys(afflictions).map((name) => afflictionName(name as Affliction)),
  ];
  return partyText.sentence(partyText.list(states));
}

export function whereaboutsInWords({ at, stance, intent }: PartyMonsterView, pose: Pose): string {
  return partyText.list([...waysTo(at, pose), intent ? partyText.striking : partyText.stances[stance]]);
}

/** Both ways are given, since only a monster straight ahead can be attacked. */
export function waysTo(at: Place, pose: Pose): string[] {
  return (['ahead', 'behind', 'left', 'right'] as const).flatMap((bearing) => {
    const { dx, dy } = COMPASS[turned(pose.heading, BEARINGS.indexOf(bearing))];
    const cells = (at.x - pose.x) * dx + (at.y - pose.y) * dy;
    return cells > 0 ? partyText.away(text.things.bearings[bearing], cells) : [];
  });
}

/** What is about to hit the party's own cell, if anything is. */
export function dangerInWords(view: PartyView, pose: Pose): string | undefined {
  if (!isMarked(view, pose)) return undefined;
  return isMarked({ ...view, props: [] }, pose) ? partyText.onMarkedCell : partyText.onSpores;
}

export function isMarked({ monsters, props }: PartyView, place: Place): boolean {
  return [...monsters, ...props].some(({ threat }) => threat.some((cell) => samePlace(cell, place)));
}

/** The rules that a boss has changed, each after the boss's name. */
export function lawsInWords({ laws }: PartyView): string[] {
  return MONSTER_NAMES.flatMap((kind) => {
    const { law } = MONSTERS[kind];
    return law && laws.includes(law)
      ? partyText.titled(partyText.villains[kind] ?? foeName(kind), lawRule(law))
      : [];
  });
}
