import type { Cell } from '../../maze/pose.ts';
import { refusal } from './messages.ts';

/** Reads a cell as a person types it, such as "3,1", "3 1" or "(3, 1)". An empty field gives undefined. */
export function readCell(typed: string): Cell | undefined {
  const plain = typed.normalize('NFKC').trim();
  if (plain === '') return undefined;
  const pair = /^[([]?\s*(\d{1,9})[\s,;、]+(\d{1,9})\s*[)\]]?$/.exec(plain);
  if (!pair) throw refusal('cellNotAPair', plain.slice(0, 40));
  return { x: Number(pair[1]), y: Number(pair[2]) };
}
