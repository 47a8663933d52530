// A start and a goal that are given by name beside a grid, in a JSON object or in source code.
import type { Cell } from '../../maze/pose.ts';
import { remark } from '../messages.ts';
import { type Fields, isObject } from '../native-fields.ts';
import type { Sketch } from '../sketch.ts';

const START = 'start|entrance|entry|source|src|begin';
const GOAL = '(?:goal|end|exit|finish|target|destination|dest)s?';
const SUFFIX = '(?:_?(?:position|pos|point|cell|node))?';
const START_NAME = new RegExp(`^(?:${START})${SUFFIX}$`, 'i');
const GOAL_NAME = new RegExp(`^${GOAL}${SUFFIX}$`, 'i');

const NAME = `(?:${START}|${GOAL})${SUFFIX}`;
const PART = String.raw`\s{0,9}(?:["']?(\w{1,6})["']? ?[:=] ?)?(\d{1,4})\s{0,9}`;
/** Such as (1, 1), {x: 1, y: 1} and new Point(1, 1). */
const PAIR = String.raw`(?:new )?[\w.]{0,20}(?:\[\])? ?[([{]${PART},${PART}[)\]}]`;
/** One name or two, perhaps with a type, and as many pairs. */
const ASSIGNMENT = new RegExp(
  String.raw`\b(${NAME})(?:, ?(${NAME}))?(?:\[2?\]|: [\w[\], ]{1,20})?["']? {0,9}(?::?=|:|<-) {0,9}(${PAIR}(?:, ?${PAIR})?)`,
  'gi',
);
const IN_COMMENT = /(?:#|\/\/)[\w [\]]*$/;

type Order = 'xy' | 'rowColumn';
type Ends = Pick<Sketch, 'starts' | 'goals'>;

export function withEndsOfObject(sketch: Sketch, fields: Fields): Sketch {
  return withEnds(sketch, fields, openOrder(sketch, fields, ['xy', 'rowColumn']) ?? 'xy');
}

/** Code indexes a grid by row first. Pairs that fit in neither order count something else, such as pixels. */
export function withEndsOfCode(sketch: Sketch, code: string): Sketch {
  const fields: Record<string, unknown> = {};
  for (const { 1: first, 2: second, 3: pairs, index: at } of code.matchAll(ASSIGNMENT)) {
    if (IN_COMMENT.test(code.slice(Math.max(0, at - 40), at))) continue;
    [...pairs.matchAll(new RegExp(PAIR, 'g'))].forEach(([, key, value, key2, value2], index) => {
      const name = [first, second][index];
      if (name) fields[name] ??= key ? { [key]: value, [key2]: value2 } : [value, value2];
    });
  }
  const order = openOrder(sketch, fields, ['rowColumn', 'xy']);
  return order && endsIn(fields, order).starts.length <= 1 ? withEnds(sketch, fields, order) : sketch;
}

/** The first order in which every pair lands on an open cell. */
function openOrder({ floor }: Sketch, fields: Fields, orders: readonly Order[]): Order | undefined {
  return orders.find((order) => {
    const { starts, goals } = endsIn(fields, order);
    return [...starts, ...goals].every(({ x, y }) => !floor.isSolid(x, y));
  });
}

/** Marks in the grid come first. The order is named if it matters. */
function withEnds(sketch: Sketch, fields: Fields, order: Order): Sketch {
  const endsBy = (by: Order): Ends => {
    const { starts, goals } = endsIn(fields, by);
    return {
      starts: sketch.starts.length > 0 ? sketch.starts : starts,
      goals: sketch.goals.length > 0 ? sketch.goals : goals,
    };
  };
  const isInDoubt = JSON.stringify(endsBy('xy')) !== JSON.stringify(endsBy('rowColumn'));
  const doubt = isInDoubt ? [remark(order === 'xy' ? 'pairsReadAsXY' : 'pairsReadAsRowColumn')] : [];
  return { ...sketch, ...endsBy(order), remarks: [...sketch.remarks, ...doubt] };
}

function endsIn(fields: Fields, order: Order): Ends {
  const [starts, goals] = [START_NAME, GOAL_NAME].map((pattern) =>
    Object.entries(fields)
      .filter(([name]) => pattern.test(name))
      .flatMap(([, value]) => (Array.isArray(value) && typeof value[0] === 'object' ? value : [value]))
      .flatMap((value) => cellOf(value, order) ?? []),
  );
  return { starts, goals };
}

function cellOf(value: unknown, order: Order): Cell | undefined {
  let pair: unknown[] = [];
  if (isObject(value)) pair = [value.x ?? value.col ?? value.column, value.y ?? value.row];
  else if (Array.isArray(value) && value.length === 2) pair = order === 'xy' ? value : value.toReversed();
  const [x, y] = pair.map((part) => (typeof part === 'string' && part ? Number(part) : part));
  return Number.isInteger(x) && Number.isInteger(y) ? { x: Number(x), y: Number(y) } : undefined;
}
