// Monsters' numbers on a floor, and how they come to be there.
import { type Ground, isClear } from '../../../game/ground.ts';
import type { Dungeon } from '../../../maze/dungeon.ts';
import { facing, type Place, type Pose, placeOf, samePlace } from '../../../maze/pose.ts';
import { GROWTH, LAIR_SPAN, ODDS } from '../content/balance.ts';
import type { Attack } from '../content/habits.ts';
import { MONSTERS, type MonsterName } from '../content/monsters.ts';
import type { Round } from '../round/round.ts';
import type { Monster } from '../round/state.ts';
import { flood, floodRoom, keyOf, roughWay } from '../round/terrain.ts';

/** A long dungeon climbs to the top level on its last floor, as one of five floors does. */
export function levelOf(floor: number, floors: number): number {
  return floors <= GROWTH.topLevel + 1 ? floor : (floor * GROWTH.topLevel) / (floors - 1);
}

/** An entry's damage or healing, on this floor of this dungeon. */
export function scaled({ floors, difficulty = 'normal' }: Dungeon, floor: number, damage: number): number {
  return Math.round(damage * (1 + GROWTH.damage * levelOf(floor, floors.length)) * ODDS[difficulty].ferocity);
}

export function attacksOf({ kind, inSecondPhase }: Monster): readonly Attack[] {
  return (inSecondPhase && MONSTERS[kind].secondPhase) || MONSTERS[kind].attacks;
}

function newMonster(
  { floors, difficulty = 'normal' }: Dungeon,
  kind: MonsterName,
  pose: Pose,
  id: number,
  lair: number,
  isSummoned: boolean,
): Monster {
  const growth = 1 + GROWTH.health * levelOf(pose.floor, floors.length);
  const health = Math.ceil(
    MONSTERS[kind].health * growth * ODDS[difficulty].toughness * (isSummoned ? 0.5 : 1),
  );
  return {
    id,
    kind,
    lair,
    isSummoned,
    maxHealth: health,
    health,
    pose,
    post: placeOf(pose),
    stance: MONSTERS[kind].lurks ?? 'idle',
    afflictions: {},
    intent: null,
    resting: [],
    steady: 0,
    blows: 0,
    rage: 0,
    loot: 0,
    inSecondPhase: false,
  };
}

/** The monsters as the dungeon places them, by floor. Each lair is known by the id of its first. */
export function spawnMonsters(dungeon: Dungeon): Monster[][] {
  let id = 0;
  return dungeon.floors.map((floor, depth) => {
    const placed = new Map<number, { kind: MonsterName; pose: Pose }>();
    for (const { x, y, feature } of floor.features()) {
      if (feature.kind !== 'foe' && feature.kind !== 'monster') continue;
      const pose = { floor: depth, x, y, heading: feature.heading };
      const kind = feature.kind === 'foe' ? (feature.foe as MonsterName) : feature.monster;
      if (!samePlace(pose, dungeon.start)) placed.set(keyOf(pose), { kind, pose });
    }
    const monsters: Monster[] = [];
    for (const [key, first] of placed) {
      placed.delete(key);
      const lair = id;
      const members = [first];
      for (const { kind, pose } of members) {
        monsters.push(newMonster(dungeon, kind, pose, id++, lair, false));
        const near = floodRoom(floor, pose, LAIR_SPAN);
        for (const cell of near.keys()) {
          const other = placed.get(cell);
          if (other && placed.delete(cell)) members.push(other);
        }
      }
    }
    return monsters;
  });
}

/** The nearest cell to a place in which a monster can be put, within two steps. */
export function freeCellNear(round: Round, place: Place): Place | undefined {
  return cellsNear(round, place, 2).find((cell) => round.isFree(cell));
}

export function cellsNear(ground: Ground, place: Place, reach: number): Place[] {
  const field = flood(place, reach, (from, toward) => isClear(ground, from, toward));
  return [...field.values()].map((reached) => reached.place);
}

/** Brings a monster into the fight near a place, if there is room. */
export function bringIn(
  round: Round,
  kind: MonsterName,
  near: Place,
  lair: number,
  isSummoned: boolean,
): void {
  const place = freeCellNear(round, near);
  if (!place) return;
  const pose = facing(place, roughWay(place, round.pose));
  const monster = newMonster(round.dungeon, kind, pose, round.state.nextId++, lair, isSummoned);
  monster.stance = 'hunting';
  round.monsters.push(monster);
  round.reportIfNoticed(monster, { type: 'appeared' });
}
