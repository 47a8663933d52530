// Thin walls drawn with posts and bars, box characters or underscores. One drawn cell is one cell.
import { Floor } from '../../maze/floor.ts';
import { COMPASS, type Heading } from '../../maze/heading.ts';
import type { Cell } from '../../maze/pose.ts';
import { checkSides } from '../limits.ts';
import { listed, refusal, remark } from '../messages.ts';
import { gapsIn } from '../rim.ts';
import type { Mark, Sketch } from '../sketch.ts';
import type { Block } from '../text/block.ts';
import { findLattice, type Lattice } from '../text/lattice.ts';
import { armsAt } from '../text/strokes.ts';
import { isNumber, isUsualFloor, markOf, symbolOf } from '../text/symbols.ts';

/** A run of characters that draw no wall. */
const LABEL = /[^\s+|¦=_─-╿‾¯―ー-]+/g;
const ROCK = /^[#█]+$/;
const FEW_CELLS = 4;
const MAX_LABELS = 2 ** 16;

export function readThin(block: Block): Sketch | undefined {
  const lattice = findLattice(block.lines);
  if (!lattice) return undefined;
  const { width, height } = lattice;
  checkSides(width, height);
  if (width * height > 4 * lattice.lines.reduce((size, { text }) => size + text.length, 0)) return undefined;
  const exits = new Uint8Array(width * height);
  const { N, E, S, W } = COMPASS;
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (x > 0 && !hasWall(lattice, x, y, 'W')) {
        exits[index] |= W.bit;
        exits[index - 1] |= E.bit;
      }
      if (y > 0 && !hasWall(lattice, x, y, 'N')) {
        exits[index] |= N.bit;
        exits[index - width] |= S.bit;
      }
    }
  }
  const hasPassage = exits.some((mask) => mask !== 0);
  const floor = Floor.fromExits(width, height, exits);
  const { starts, goals, others } = readLabels(lattice, floor);
  // A table ruled with the same characters has every wall standing.
  if (!hasPassage && (starts.length === 0 || others.length > 0)) throw refusal('notAMaze');
  return {
    format: 'thin-walls',
    floor,
    starts,
    goals,
    gaps: gapsIn(width, height, ({ x, y, side }) => !floor.isSolid(x, y) && !hasWall(lattice, x, y, side)),
    remarks: [
      ...block.remarks,
      ...(isSizeGuessed(lattice) ? [remark('cellSizeGuessed', width, height)] : []),
      ...(others.length > 0 ? [remark('ignoredInCells', listed(others))] : []),
    ],
  };
}

/** A few large cells may as well be many small ones with few walls, unless a post stands at every corner. */
function isSizeGuessed({ lines, width, height, across, down }: Lattice): boolean {
  const isLarge = (across > 4 && width <= FEW_CELLS) || (down > 2 && height <= FEW_CELLS);
  const isSingleFile = width === 1 || height === 1;
  if (!isLarge && !isSingleFile) return false;
  const posts = lines
    .filter((_, y) => y % down === 0)
    .flatMap(({ text }) => Array.from({ length: width + 1 }, (_, x) => text[x * across]));
  return new Set(posts).size > 1 || (isLarge && isSingleFile);
}

function hasWall({ lines, across, down }: Lattice, x: number, y: number, side: Heading): boolean {
  if (side === 'W' || side === 'E') {
    const { text } = lines[y * down + 1];
    const column = (side === 'E' ? x + 1 : x) * across;
    return (armsAt(text, column) & COMPASS.N.bit) !== 0 || text[column] === ':' || text[column] === '!';
  }
  const { text } = lines[(side === 'S' ? y + 1 : y) * down];
  for (let offset = 1; offset < Math.max(across, 2); offset++) {
    if (armsAt(text, x * across + offset) & COMPASS.W.bit) return true;
  }
  return false;
}

/** Finds the marks, and fills the cells that are drawn as rock. A mark in an opening counts for the cell beside it. */
function readLabels(lattice: Lattice, floor: Floor): { starts: Mark[]; goals: Cell[]; others: string[] } {
  const { lines, across, down, width, height } = lattice;
  const labels: (Mark & { symbol: string })[] = [];
  lines.forEach(({ text, number, column }, row) => {
    for (const { 0: label, index } of text.matchAll(LABEL)) {
      const isPost = row % down === 0 && index % across === 0;
      if (isPost || index > width * across + 2 || label === ':' || label === '!') continue;
      const x = Math.min(Math.floor((index + (label.length >> 1)) / across), width - 1);
      const y = Math.min(Math.max(Math.ceil(row / down) - 1, 0), height - 1);
      if (ROCK.test(label)) floor.setSolid(x, y, true);
      else if (!/^[.*·]+$/.test(label) && labels.length < MAX_LABELS) {
        labels.push({
          x,
          y,
          at: [number, column + index],
          symbol: symbolOf(label.replace(/^(\D)\1+$/, '$1')),
        });
      }
    }
  });
  // Among other numbers, as in a flood fill, 2 and 3 are no marks.
  const isNumbered = labels.some(({ symbol }) => isNumber(symbol) && !markOf(symbol));
  const kindOf = (symbol: string) => (isNumbered && isNumber(symbol) ? undefined : markOf(symbol));
  const others = labels
    .map(({ symbol }) => symbol)
    .filter((symbol) => !kindOf(symbol) && !isUsualFloor(symbol));
  return {
    starts: labels.filter(({ symbol }) => kindOf(symbol) === 'start'),
    goals: labels.filter(({ symbol }) => kindOf(symbol) === 'goal'),
    others: [...new Set(others)],
  };
}
