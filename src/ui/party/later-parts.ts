// What the party game loads as soon as its first frame is drawn: the monsters' figures, the words and the screens.
import type { ModeHost, Presentation } from '../run/mode-parts.ts';
import { showOverlays } from './hud/overlays.ts';
import { remember } from './memory.ts';
import { partyEnding } from './screens/ending.ts';
import { watchForOffers } from './screens/offer.ts';
import { showReplayLine } from './screens/replay-line.ts';
import { partyStage } from './stage/index.ts';
import { viewOf } from './view.ts';
import { partyNarration } from './words/narration.ts';

export const laterParts: Presentation = {
  attach(host) {
    showOverlays(host);
    watchForOffers(host);
    if (host.session.run.role === 'play') fillBestiary(host);
    if (host.session.run.role === 'replay') showReplayLine(host);
  },
  narration: partyNarration,
  ...partyStage,
  ...partyEnding,
};

/** A monster is met when it is seen, or trades a blow with the party. */
function fillBestiary({ session, keepUp, gone }: ModeHost): void {
  keepUp(() =>
    remember(
      'met',
      viewOf(session.game).monsters.flatMap(({ seen, kind }) => (seen ? kind : [])),
    ),
  );
  session.acted.listen((events) => {
    remember(
      'met',
      events.flatMap((event) => (event.type === 'struck' || event.type === 'wounded' ? event.monster : [])),
    );
  }, gone);
}
