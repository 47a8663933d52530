import { HEADINGS } from '../../maze/heading.ts';
import { type Plot, WAYS } from './plot.ts';

/** These teach a rule, and stand on the way to the first thing that they speak of. */
const LESSONS = {
  lantern: 'Every step burns oil. Turning to look costs nothing.',
  lock: 'Each lock has a key of its own shape. It lies on this side.',
  secret: 'Not every wall is a wall. Push where the stone is marked.',
  pit: 'Mind the floor. There is always a way round a pit.',
  spinner: 'Where the floor whirls, trust your eyes and not your compass.',
  oneWay: 'Some doors let you out and never let you back.',
  teleporter: 'Two rings, one place. Step on one and stand on the other.',
  chute: 'The quick way down leaves the treasure behind.',
  darkness: 'No lantern lights what lies ahead. Count your steps.',
  sentry: 'The sentry looks only ahead. Stand aside, then strike.',
  ogre: 'Let the ogre sleep. If it lifts its club, step away.',
  hound: 'Hounds run to noise. They cannot work a latch.',
  spider: 'Webs ahead? Stand still, and your lantern will smoke it out.',
  wisp: 'The wisp drinks oil. Run it down or shut it out.',
  guardian: 'Step aside from the thrust, back from the sweep. Then strike.',
} as const;

const GRAFFITI = {
  turnedBack: 'I turned back here. I was right to.',
  oneMoreRoom: 'One more room, I said.',
  deadEnd: 'Yes, another dead end.',
  bell: 'Throw the bell and they forget you.',
  flare: 'A flare buys three heartbeats. Spend them well.',
  coins: 'Coins clink. Sleepers wake.',
  prize: 'The prize is real. I have seen it shine.',
  fountain: 'The fountain gives once. Come thirsty.',
} as const;

/** Every sentence that the generator writes on a wall. A dungeon holds the English, so translate by look-up. */
export const WALL_MESSAGES = { ...LESSONS, ...GRAFFITI } as const;

export type Lesson = keyof typeof LESSONS;

/** Writes a lesson on the way to a cell, at least `lead` steps before it. */
export function teach(plot: Plot, lesson: Lesson, subject: number, lead = 2): void {
  const approach = plot.pathTo(subject).slice(0, -lead).reverse();
  // With no room on the way there, it goes as near the entry as it can.
  for (const cell of [...approach, ...plot.flood(plot.entry).order]) {
    if (inscribe(plot, cell, LESSONS[lesson])) return;
  }
}

export function scrawl(plot: Plot, count: number): void {
  for (const text of plot.random.shuffle(Object.values(GRAFFITI)).slice(0, count)) {
    const cell = plot.pick((end) => plot.isDeadEnd(end));
    if (cell !== undefined) inscribe(plot, cell, text);
  }
}

/** Takes the wall that faces a way in, if there is one, so that the words are seen head on. */
function inscribe(plot: Plot, cell: number, text: string): boolean {
  const walls = WAYS.filter((way) => plot.sideOf(cell, way) === 'wall');
  const { x, y } = plot.floor.cellOf(cell);
  const isTaken = cell === plot.entry || cell === plot.exit || plot.floor.featureAt(x, y) !== undefined;
  if (walls.length === 0 || isTaken || plot.holes.has(cell) || plot.isDark(cell)) return false;
  const way = walls.find((wall) => plot.links[cell] & (1 << (wall ^ 2))) ?? walls[0];
  plot.put(cell, { kind: 'message', text, heading: HEADINGS[way] });
  return true;
}
