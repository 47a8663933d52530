import type { Dungeon } from '../../maze/dungeon.ts';
import { prove } from '../../solve/proof.ts';

/** Whether the goal stays in reach whatever the player does, both with the secret doors and without them. */
export function isSound(dungeon: Dungeon): boolean {
  return [dungeon, withoutSecrets(dungeon)].every((version) => prove(version).verdict === 'sound');
}

function withoutSecrets(dungeon: Dungeon): Dungeon {
  const floors = dungeon.floors.map((floor) => {
    const copy = floor.clone();
    for (const { x, y, side, door } of floor.doors())
      if (door.kind === 'secret') copy.setSide(x, y, side, 'wall');
    return copy;
  });
  return { ...dungeon, floors };
}
