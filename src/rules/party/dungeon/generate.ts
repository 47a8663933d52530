import { type DungeonOptions, settleDungeonOptions } from '../../../generate/dungeon/options.ts';
import { isSound } from '../../../generate/dungeon/soundness.ts';
import { Random, type Seed } from '../../../generate/random.ts';
import type { Dungeon } from '../../../maze/dungeon.ts';
import { KEY_KINDS, THEMES } from '../../../maze/features.ts';
import { turned } from '../../../maze/heading.ts';
import { facing, neighbour, type Place, placeOf } from '../../../maze/pose.ts';
import { hangDoors, layRooms } from './build.ts';
import { planFloor } from './plan.ts';
import { HALLS } from './rooms.ts';
import { Roster } from './roster.ts';
import { type Mark, Site } from './site.ts';
import { furnish, populate } from './stock.ts';
import { STORY } from './wall-messages.ts';

/** The first boss holds the floor this far down: the third of five. */
const FIRST_BOSS_SHARE = 0.6;
/** Only this floor has a chute, since each lock that can be skipped multiplies the states to prove. */
const CHUTE_DEPTH = 1;

/** A dungeon for a party, proved winnable from every state that it can get into. */
export function generatePartyDungeon(options: DungeonOptions = {}): Dungeon {
  const { seed, floors, difficulty } = settleDungeonOptions(options);
  const sites = buildFloors(seed, floors);
  sites.forEach((site, depth) => {
    if (depth > 0) site.put(site.find('E'), { kind: 'stairs', to: placeOf(sites[depth - 1].find('X')) });
    if (depth === floors - 1) return;
    const below = sites[depth + 1].find('E');
    site.put(site.find('X'), { kind: 'stairs', to: placeOf(below) });
    for (const mark of site.marks)
      if (mark.symbol === 'C') site.put(mark, { kind: 'chute', to: before(below) });
  });
  const entry = sites[0].find('E');
  const dungeon: Dungeon = {
    floors: sites.map(({ floor }) => floor),
    start: facing(entry, turned(entry.north, 2)),
    goals: [placeOf(sites[floors - 1].find('X'))],
    difficulty,
    mode: 'party',
  };
  // The builder is sound by design, so a failure here is a fault of ours and must not be hidden by a retry.
  if (!isSound(dungeon)) throw new Error(`The party dungeon of seed ${seed} failed its proof.`);
  return dungeon;
}

function buildFloors(seed: Seed, floors: number): Site[] {
  const run = new Random(`party/${seed}`);
  const roster = new Roster(run, floors);
  const keys = run.shuffle([...KEY_KINDS]);
  const firstBoss = floors >= 3 ? Math.round(floors * FIRST_BOSS_SHARE) - 1 : -1;
  return Array.from({ length: floors }, (_, depth) => {
    const isLast = depth === floors - 1;
    const boss = isLast ? roster.only('lastBoss') : depth === firstBoss ? roster.only('boss') : undefined;
    const site = new Site(depth, new Random(`party/${seed}/${depth}`));
    const plan = planFloor(site.random, boss !== undefined);
    const key = keys[depth % keys.length];
    const hall = boss && HALLS[boss];
    const lairs = layRooms(site, plan, hall, depth === CHUTE_DEPTH && !boss);
    hangDoors(site, plan, key);
    const gate = neighbour(site.thresholds.get(plan.exit.to) as Mark, turned(plan.exit.toward, 2));
    const story = hall?.words ?? STORY[depth === 0 ? 0 : depth % 4 === 1 ? 1 : 2];
    const brief = { roster, boss, key, story, gate };
    furnish(site, brief);
    populate(site, boss ? lairs : [...lairs, plan.exit.to], lairs.length, brief);
    site.trim();
    site.floor.theme = isLast ? 'sanctum' : THEMES[depth % (THEMES.length - 1)];
    return site;
  });
}

/** The cell in front of a niche. */
function before(niche: Mark): Place {
  return neighbour(niche, turned(niche.north, 2));
}
