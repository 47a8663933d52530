// What the automap says of the cell under its cursor.

import type { Game } from '../../game/game.ts';
import { canHurt, hazardIn } from '../../game/hazards.ts';
import { type Place, samePlace } from '../../maze/pose.ts';
import { type ControlNeeds, withControlNames } from '../hud/control-names.ts';
import { lessonHint } from '../hud/lesson.ts';
import { phrase } from '../kit/translation.ts';
import { featureName } from '../run/names.ts';
import { text } from '../run/texts/index.ts';
import { mapsText } from './texts/index.ts';

export function captionOf(needs: ControlNeeds, place: Place): string {
  const { game, presentation } = needs.session;
  const known = game.knownAt(place);
  const name = known && contentsOf(needs, place, known.walked);
  const to = game.map.destinationOf(place);
  const parts = [
    text.play.position(place.x, place.y),
    samePlace(place, game.believedPose) && mapsText.you,
    known ? known.goal && (presentation.narration?.goal?.() ?? text.things.goal) : mapsText.unknown,
    known?.warning && presentation.narration?.warning?.(known.warning),
    name && (to ? mapsText.leadsTo(name, to.floor + 1, to.x, to.y) : name),
    game.map.noteAt(place),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Why there is no walk to a place. */
export function refusalOf(game: Game, place: Place): string {
  if (game.isAstray) return mapsText.astray;
  return canHurt(hazardIn(game.knownAt(place), place, game.view)) ? mapsText.unsafe : mapsText.noWay;
}

function contentsOf(needs: ControlNeeds, place: Place, isWalked: boolean): string | undefined {
  const feature = needs.session.game.featureAt(place);
  if (feature?.kind !== 'message' || !isWalked) return feature && featureName(feature, place.floor);
  const hint = lessonHint(needs, feature.text);
  return mapsText.read(hint ? withControlNames(needs, hint) : phrase(feature.text));
}
