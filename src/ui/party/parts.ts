// What the party game's first frame needs: its rules, its commands and its cards. See later-parts.ts for the rest.
import { checkedLineUp } from '../../rules/party/line-up.ts';
import { partyRules } from '../../rules/party/rules.ts';
import { PARTY_WALLS } from '../../sight/party/walls.ts';
import type { ModeAnimation, ModeHost, ModeParts, Presentation } from '../run/mode-parts.ts';
import { lineUpIn } from './address.ts';
import { partyControls } from './commands.ts';
import { namesApart } from './heroes/names.ts';
import { setAim } from './hud/aim.ts';
import { showCards } from './hud/cards.ts';
import { supplies } from './hud/supplies.ts';
import { curtainUntil } from './stage/curtain.ts';
import { partyText } from './texts/index.ts';

import './hud/hud.css';

/** The picture holds on to this, so it is filled in and not replaced. */
const animation: ModeAnimation = { actorsOf: () => new Map(), actorsDuring: () => [] };

let attachLater: Presentation['attach'];

export const partyParts: ModeParts = {
  rules: partyRules,
  text: partyText,
  gameOptions({ recipe }) {
    const { party, names } = checkedLineUp(lineUpIn(recipe.extras));
    return { party, names: namesApart(party, names) };
  },
  attach(host) {
    setAim(undefined);
    showCards(host);
    if (attachLater) attachLater(host);
    else curtainUntil(addLaterParts(host), host);
  },
  status: supplies,
  animation,
  walls: PARTY_WALLS,
  ...partyControls,
};

async function addLaterParts(host: ModeHost): Promise<void> {
  await new Promise<void>((resolve) => host.settled.listen(resolve, host.gone));
  const { attach, animation: figures, ...rest } = (await import('./later-parts.ts')).laterParts;
  Object.assign(partyParts, rest);
  Object.assign(animation, figures);
  attachLater = attach;
  if (host.gone.aborted) return;
  attach?.(host);
  host.redraw();
  // An ending may have opened without its tale.
  if (host.session.game.status !== 'playing') host.screens.refresh();
}
