// Wires the page's parts together.
import { byId } from './ui/dom.ts';
import { openEditor } from './ui/editor/entry.ts';
import { runHud } from './ui/hud/hud.ts';
import { Narrator } from './ui/hud/narrator.ts';
import { listenToKeyboard } from './ui/input/keyboard.ts';
import { createHolds } from './ui/input/performer.ts';
import { listenToSwipes } from './ui/input/swipes.ts';
import { zoomByWheel } from './ui/input/wheel.ts';
import { explain, notify } from './ui/notices.ts';
import { readAddress } from './ui/plan/address.ts';
import { keepAddressBar } from './ui/plan/address-bar.ts';
import { arrive } from './ui/plan/arrival.ts';
import { Launcher } from './ui/plan/launcher.ts';
import { randomSeed } from './ui/plan/plan.ts';
import { Autopilot } from './ui/play/autopilot.ts';
import { runClock } from './ui/play/clock.ts';
import { Session } from './ui/play/session.ts';
import { Stage } from './ui/play/stage.ts';
import { Keeper } from './ui/saves/keeper.ts';
import { watchForEnding } from './ui/screens/ending.ts';
import { listenToMenuKeys } from './ui/screens/menu-keys.ts';
import { Screens } from './ui/screens/screens.ts';
import { showTitle } from './ui/screens/title.ts';
import { SettingsStore } from './ui/settings/store.ts';
import type { Shell } from './ui/shell.ts';
import { followLanguage } from './ui/texts/language.ts';
import { text } from './ui/texts/texts.ts';
import './ui/styles/base.css';
import './ui/styles/hud.css';
import './ui/styles/screens.css';

async function main(): Promise<void> {
  const address = readAddress(location.search, randomSeed());
  const settings = new SettingsStore(address.settings);
  const reworded = await followLanguage(settings);
  const session = new Session();
  const screens = new Screens();
  const shell: Shell = {
    settings,
    session,
    screens,
    launcher: new Launcher(session, screens, settings),
    autopilot: new Autopilot(session, settings, screens),
    keeper: new Keeper(session, screens, settings),
    showTitle: () => showTitle(shell),
    showEditor: (dungeon, playedAs) => openEditor(shell, dungeon, playedAs),
  };

  const stage = new Stage(shell);
  const { describeSurroundings } = new Narrator(session);
  const holds = createHolds(shell, { describeSurroundings, cellSize: () => stage.maps.cellSize });
  runHud(shell, holds, reworded);
  runClock(shell);
  keepAddressBar(shell);
  watchForEnding(shell, stage.settled);
  listenToKeyboard(shell, holds);
  listenToMenuKeys(shell);
  listenToSwipes(byId('stage'), holds);
  zoomByWheel(byId('map'), holds);
  reworded.listen(() => screens.refresh());
  if (!stage.hasWebGl) notify(text.menus.noWebGl, 'lasting');
  await arrive(shell, address);

  // What the first picture does not need comes after it.
  await new Promise(requestAnimationFrame);
  const { runExtras } = await import('./ui/extras.ts');
  runExtras(shell, holds, reworded);
}

main().catch((error) => notify(explain(error), 'lasting'));
