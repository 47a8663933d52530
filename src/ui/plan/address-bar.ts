import type { Shell } from '../shell.ts';
import { addressOf } from './address.ts';

/** Keeps the address bar up with the game, so that a reload or a copied address gives the same maze. */
export function keepAddressBar({ session, settings }: Shell): void {
  const update = (): void => {
    const { role, plan } = session.run;
    if (role !== 'play' && role !== 'demo') return;
    const address = addressOf(role === 'play' ? plan : undefined, settings.values, location.search);
    // Safari refuses a page that does this too often, as dragging a slider would.
    if (address !== location.search + location.hash)
      history.replaceState(null, '', location.pathname + address);
  };
  session.started.listen(update);
  session.changed.listen(update);
  settings.changed.listen(update);
}
