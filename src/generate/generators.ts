import { backtracker } from './algorithms/backtracker.ts';
import { division } from './algorithms/division.ts';
import { eller } from './algorithms/eller.ts';
import { kruskal } from './algorithms/kruskal.ts';
import { prim } from './algorithms/prim.ts';
import { rooms } from './algorithms/rooms.ts';
import { scatter } from './algorithms/scatter.ts';
import { wilson } from './algorithms/wilson.ts';
import { carved, type Generator } from './layout.ts';

export const GENERATORS = {
  backtracker: carved(backtracker),
  prim: carved(prim),
  kruskal: carved(kruskal),
  wilson: carved(wilson),
  eller: carved(eller),
  division: carved(division),
  rooms: carved(rooms),
  scatter,
} satisfies Record<string, Generator>;
