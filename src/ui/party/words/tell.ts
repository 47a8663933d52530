// One event, in words.
import type { PartyEvent } from '../../../rules/party/round/events.ts';
import type { Option } from '../../../rules/party/round/state.ts';
import { text } from '../../run/texts/index.ts';
import { afflictionName, foeName, gearName, prose, skillName } from '../lore/index.ts';
import { partyText } from '../texts/index.ts';
import { eventText as say } from './texts/index.ts';

type MonsterEvent = Extract<PartyEvent, { monster: string }>;

/** `heroes` are their names, by place. */
export function tellOfParty(event: PartyEvent, heroes: readonly string[]): string | undefined {
  if ('monster' in event) return tellOfMonster(event, heroes);
  switch (event.type) {
    case 'refused':
      return partyText.obstacles[event.reason];
    case 'usedSkill':
    case 'readied':
      return say[event.type](heroes[event.hero], skillName(event.skill));
    case 'equipped':
      return say.tookGear(heroes[event.hero], gearName(event.gear));
    case 'tookGear':
      return prose([
        say.tookGear(heroes[event.hero], gearName(event.gear)),
        ...(event.replaced ? [say.packed(gearName(event.replaced))] : []),
      ]);
    case 'hurt':
      return say.hurt(heroes[event.hero], event.damage, event.by);
    case 'ailed':
      return say.ailed(heroes[event.hero], afflictionName(event.with));
    case 'healed':
      return say.healed(heroes[event.hero], event.amount);
    case 'fell':
    case 'raised':
    case 'spared':
      return say[event.type](heroes[event.hero]);
    case 'tookItem':
      return tellOfFind(event);
    case 'refreshed':
      return event.by === 'fountain' ? say.fountain : say.gained(partyText.oil, event.amount);
    case 'chose':
      return tellOfChoice(event.option, heroes);
    case 'barred':
      return say.barred(foeName(event.boss));
    case 'leftFind':
      return say.leftFind[event.of];
    case 'missedCamp':
    case 'rewardWaits':
    case 'won':
    case 'burst':
    case 'drankPotion':
    case 'waited':
    case 'swappedRanks':
    case 'clearedLair':
    case 'lanternDimmed':
    case 'lanternDied':
      return say[event.type];
    default:
      return undefined;
  }
}

function tellOfFind({ item, amount }: Extract<PartyEvent, { type: 'tookItem' }>): string {
  const { gold, oil, attack, health } = partyText;
  if (item === 'gold' || item === 'oil') return say.gained(partyText[item], amount);
  const found = say.found(text.things.items[item]);
  if (item === 'potion' || item === 'chart') return found;
  return prose([
    found,
    say.gained({ gem: gold, bell: gold, flare: oil, blade: attack, heart: health }[item], amount),
  ]);
}

/** What is left out here has an event of its own. */
function tellOfChoice(option: Option, heroes: readonly string[]): string | undefined {
  switch (option.type) {
    case 'skill':
      return say.learnt(heroes[option.hero], skillName(option.skill));
    case 'master':
      return say.mastered(heroes[option.hero], skillName(option.skill));
    case 'train':
      return say.trained(heroes[option.hero]);
    case 'oil':
    case 'gold':
      return say.gained(partyText[option.type], option.amount);
    case 'potion':
      return say.gained(partyText.potions, option.amount);
    default:
      return undefined;
  }
}

function tellOfMonster(event: MonsterEvent, heroes: readonly string[]): string | undefined {
  const monster = foeName(event.monster);
  const bearing = text.things.bearings[event.bearing];
  switch (event.type) {
    case 'monsterMoved':
    case 'unleashed':
      return undefined;
    case 'sighted':
    case 'heard':
    case 'appeared':
      return say[event.type](monster, bearing);
    case 'monsterOpened':
      return say.monsterOpened(bearing);
    case 'woundUp':
      return event.threat.length > 0 ? say.marksCells(monster, bearing) : undefined;
    case 'struck':
      return tellOfBlow(event, event.hero === null ? undefined : heroes[event.hero]);
    case 'wounded':
      return event.damage > 0
        ? say.wounded(monster, bearing, heroes[event.hero], event.damage)
        : say.absorbed(monster, heroes[event.hero]);
    case 'afflicted':
      return say.afflicted(monster, afflictionName(event.with));
    case 'mended':
      return say.mended(monster, event.amount);
    case 'drained':
      return say.drained(monster, event.oil);
    default:
      return say[event.type](monster);
  }
}

function tellOfBlow(event: Extract<PartyEvent, { type: 'struck' }>, hero: string | undefined): string {
  const { by, damage, blocked, critical } = event;
  const monster = foeName(event.monster);
  if (by !== 'attack' && by !== 'skill') return say.harmed(monster, damage, by);
  const blow = critical && hero ? say.backstabbed(hero, monster, damage) : say.struck(hero, monster, damage);
  return blocked > 0 ? prose([blow, say.blocked(blocked)]) : blow;
}
