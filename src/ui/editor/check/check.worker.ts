import { type Dungeon, reviveDungeon } from '../../../maze/dungeon.ts';
import { checkDungeon } from './report.ts';

addEventListener('message', ({ data }: MessageEvent<Dungeon>) => {
  const report = checkDungeon(reviveDungeon(data));
  postMessage(report, { transfer: report.marks.map(({ buffer }) => buffer) });
});
