import type { Dungeon } from '../../maze/dungeon.ts';

/** A dungeon that holds what only a crawl has is meant for one. */
export function fittingMode({ floors }: Dungeon): 'explore' | 'crawl' {
  const isStocked = floors.some((floor) =>
    floor.features().some(({ feature }) => feature.kind === 'monster' || feature.kind === 'item'),
  );
  return isStocked ? 'crawl' : 'explore';
}
