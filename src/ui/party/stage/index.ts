// The party's fight in the picture, on the minimap and in sound.
import { partyFigureOf } from '../../../sight/party/features.ts';
import { everlampFigure } from '../../../sight/party/props.ts';
import type { Presentation } from '../../run/mode-parts.ts';
import { actorsOf } from './actors.ts';
import { calloutOf } from './callouts.ts';
import { mapMarks } from './map-marks.ts';
import { actorsDuring } from './motion.ts';
import { tuneOf } from './sounds.ts';
import { leastMs, startOf } from './timeline.ts';

export { showAim } from './aim.ts';
export { showFight } from './labels.ts';

export const partyStage: Pick<Presentation, 'animation' | 'marks' | 'tuneOf' | 'calloutOf'> = {
  animation: { actorsOf, actorsDuring, leastMs, startOf, figureOf: partyFigureOf, prize: everlampFigure },
  marks: mapMarks,
  tuneOf,
  calloutOf,
};
