// A whole dungeon in a link's fragment.
import { packLink, unpackLink } from '../../formats/link.ts';
import { refusal } from '../../formats/link-messages.ts';
import { dungeonFromJson, dungeonToJson } from '../../formats/native.ts';
import type { Dungeon } from '../../maze/dungeon.ts';

/** A maze of more cells would not fit in a link, so packing it is not tried. */
const MOST_CELLS = 250_000;

export function cellCountOf({ floors }: Dungeon): number {
  return floors.reduce((sum, { width, height }) => sum + width * height, 0);
}

/** Throws the refusal `linkTooLong` if it does not fit. */
export function dungeonToLink(dungeon: Dungeon): string {
  if (cellCountOf(dungeon) > MOST_CELLS) throw refusal('linkTooLong');
  return packLink('dungeon', JSON.stringify(dungeonToJson(dungeon)));
}

export function dungeonFromLink(fragment: string): Dungeon {
  const { text } = unpackLink(fragment);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw refusal('linkDamaged');
  }
  return dungeonFromJson(json);
}
