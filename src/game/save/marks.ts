// A floor's marks as JSON: base64 for what has been seen, and a number for each long run of unseen cells.
import { BadField, count, listOf, type Shape, text } from './shapes.ts';

const MIN_GAP = 8;

export function packMarks(marks: Uint8Array): (string | number)[] {
  const pieces: (string | number)[] = [];
  // Marks use seven bits, so they read as ASCII.
  const decoder = new TextDecoder();
  let from = 0;
  for (let at = marks.indexOf(0); at >= 0; at = marks.indexOf(0, at)) {
    const gapStart = at;
    while (at < marks.length && marks[at] === 0) at++;
    if (at - gapStart < MIN_GAP) continue;
    pieces.push(btoa(decoder.decode(marks.subarray(from, gapStart))), at - gapStart);
    from = at;
  }
  pieces.push(btoa(decoder.decode(marks.subarray(from))));
  return pieces;
}

export function marksShape(cells: number): Shape<Uint8Array> {
  return (value, path) => {
    const marks = new Uint8Array(cells);
    let at = 0;
    for (const piece of listOf(pieceShape)(value, path)) {
      if (typeof piece === 'number') at += piece;
      else for (let index = 0; index < piece.length; index++) marks[at++] = piece.charCodeAt(index) & 0x7f;
    }
    if (at !== cells) throw new BadField(path);
    return marks;
  };
}

function pieceShape(value: unknown, path: string): string | number {
  if (typeof value === 'number') return count(value, path);
  try {
    return atob(text(value, path));
  } catch {
    throw new BadField(path);
  }
}
