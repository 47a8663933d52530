import type { Cell } from '../../maze/pose.ts';
import type { Stance } from '../../sight/viewpoint.ts';

/** The player as a small figure. Its stride follows its position, so it walks exactly while it moves. */
export function paintWalker(
  context: CanvasRenderingContext2D,
  stance: Stance,
  at: Cell,
  size: number,
  colour: string,
): void {
  const east = Math.round(Math.sin(stance.angle));
  const south = east === 0 ? -Math.sign(Math.cos(stance.angle)) : 0;
  const swing = Math.sin((stance.x + stance.y) * Math.PI);
  const figure = new Path2D();
  for (const side of [-1, 1]) {
    // Side on, the limbs swing to and fro. Face on, they lift by turns.
    const foot = east ? [side * (1 + swing * 3.5), 8.5] : [side * 2, 8.5 - Math.max(0, side * swing) * 3];
    const hand = east ? [-side * swing * 4 + east * 1.5, 2.5] : [side * 4.5, 2 + side * swing * 2];
    figure.addPath(new Path2D(`M0 3L${foot}M0-1.5L${hand}`));
  }
  figure.addPath(new Path2D('M0-2V3'));
  context.save();
  context.translate(at.x, at.y - Math.abs(swing) * size * 0.04);
  context.scale(size / 20, size / 20);
  context.strokeStyle = context.fillStyle = colour;
  context.lineWidth = 2.4;
  context.stroke(figure);
  context.beginPath();
  context.arc(east * 0.6, -5.6, 3.9, 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = '#fff';
  const eyes = east ? [east * 2.3] : [-1.5, 1.5];
  if (south >= 0) for (const x of eyes) context.fillRect(x - 0.7, -6.5, 1.4, 1.9);
  context.restore();
}
