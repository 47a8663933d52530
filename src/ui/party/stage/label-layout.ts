// Where labels go, so that none covers another and few cover a monster. All is in pixels, with y down.

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Tagged {
  /** The figure's box. */
  readonly subject: Box;
  readonly width: number;
  readonly height: number;
  /** The spot that it had, which it keeps unless another is much better. */
  readonly spot?: number;
}

const GAP = 3;
/** Places to try, in label widths and heights from just over the subject. */
const SPOTS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, 7].flatMap((down) =>
  [0, -0.55, 0.55, -1.1, 1.1, -1.65, 1.65, -2.3, 2.3].map((across) => ({ across, down })),
);
/** In pixels of distance: what it is worth to keep a whole label off a figure or the HUD, and to stay put. */
const COVERING_COST = 420;
const MOVING_COST = 25;

/** The first get the best places. One for which there is no room gets none. In motion, each keeps its spot if it can. */
export function layOutLabels(
  labels: readonly Tagged[],
  frame: Box,
  avoided: readonly Box[],
  isInMotion = false,
): ((Box & { spot: number }) | undefined)[] {
  const taken: Box[] = [];
  // The HUD counts three times over, since words on words are worse than words on a figure.
  const obstacles = [...avoided, ...avoided, ...avoided, ...labels.map(({ subject }) => subject)];
  return labels.map(({ subject, width, height, spot: before }) => {
    const [left, top] = [subject.left + (subject.width - width) / 2, subject.top - height - GAP];
    // So does the upper half of its own monster, where the face is.
    const head = { ...subject, height: subject.height / 2 };
    let best: (Box & { spot: number }) | undefined;
    let least = Infinity;
    for (const [spot, { across, down }] of SPOTS.entries()) {
      const box = {
        left: within(left + across * (width + GAP), frame.left, frame.width - width),
        top: within(top + down * (height + GAP), frame.top, frame.height - height),
        ...{ width, height, spot },
      };
      const covered =
        [...obstacles, head, head].reduce((sum, obstacle) => sum + overlap(box, obstacle), 0) /
        (width * height);
      const cost =
        Math.hypot(box.left - left, box.top - top) +
        covered * COVERING_COST +
        (spot === before ? 0 : isInMotion ? 1e4 : MOVING_COST);
      if (cost < least && taken.every((other) => overlap(box, other) === 0)) [best, least] = [box, cost];
    }
    if (best) taken.push(best);
    return best;
  });
}

export function overlap(one: Box, other: Box): number {
  const across = Math.min(one.left + one.width, other.left + other.width) - Math.max(one.left, other.left);
  const down = Math.min(one.top + one.height, other.top + other.height) - Math.max(one.top, other.top);
  return Math.max(0, across) * Math.max(0, down);
}

function within(value: number, start: number, span: number): number {
  return Math.max(start, Math.min(value, start + span));
}
