import { draw } from '../../support/draw.ts';

/** Two floors, one of each kind of wall, with every kind of door and feature. */
export function furnished() {
  const dungeon = draw(
    [
      `+-+-+-+-+
       |> kLiDm|
       + +-+?+O+
       |~ t|# s|
       +-+-+-+-+`,
      `#######
       #pcnlw#
       #~...G#
       #######`,
    ],
    {
      L: { kind: 'locked', key: 'sun' },
      O: { kind: 'one-way', heading: 'S' },
      k: { kind: 'key', key: 'sun' },
      i: { kind: 'item', item: 'gem' },
      m: { kind: 'monster', monster: 'ogre', heading: 'W' },
      t: { kind: 'teleporter', to: { floor: 0, x: 0, y: 0 } },
      s: { kind: 'stairs', to: { floor: 1, x: 2, y: 2 } },
      p: { kind: 'pit' },
      c: { kind: 'chute', to: { floor: 1, x: 1, y: 2 } },
      n: { kind: 'spinner' },
      l: { kind: 'landmark', landmark: 'statue' },
      w: { kind: 'message', text: '<b>"迷路"</b>\n', heading: 'N' },
    },
  );
  dungeon.floors[1].setSide(3, 2, 'E', { kind: 'secret' });
  dungeon.floors[1].theme = 'forge';
  return { ...dungeon, title: 'A <small> & "odd" place', difficulty: 'hard' };
}
