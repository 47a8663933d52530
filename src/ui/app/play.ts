// Wires together what every run needs and the title does not.

import { runHud } from '../hud/hud.ts';
import { Narrator } from '../hud/narrator.ts';
import { watchDevices } from '../input/device.ts';
import type { Holds } from '../input/holds.ts';
import { guardKeys } from '../input/key-guard.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { createHolds } from '../input/performer.ts';
import { listenToSwipes } from '../input/swipes.ts';
import { zoomByWheel } from '../input/wheel.ts';
import { byId } from '../kit/dom.ts';
import { notifyFailure } from '../kit/notices.ts';
import { Maps } from '../maps/maps.ts';
import type { Command } from '../run/commands.ts';
import { confirmLeaving } from '../run/leaving.ts';
import type { ModeHost } from '../run/mode-parts.ts';
import { countTries } from '../run/tries.ts';
import type { App } from './app.ts';
import { watchForEnding } from './run-end.ts';
import { withMenus } from './with-menus.ts';

export function runPlay(app: App): Holds {
  const { session, settings, stage } = app;
  const maps = new Maps(session, settings, () => stage.redraw());
  const narrator = new Narrator(app);
  app.autopilot.halted.listen(narrator.tellOfHalt);
  const effects = effectsOf(app, maps, narrator);
  let host: ModeHost | undefined;
  const holds = createHolds(app, (command) => {
    if (host) (session.presentation.commands?.[command]?.perform ?? effects[command])?.(host);
  });
  stage.drawn.listen((shot) => maps.draw(shot));
  runHud(app, holds, app.reworded);
  countTries(session);
  watchForEnding(app);
  watchDevices();
  guardKeys(session, settings, app.screens);
  listenToKeyboard(app, holds);
  listenToSwipes(byId('stage'), holds, session);
  zoomByWheel(byId('map'), holds);

  let onScreen = new AbortController();
  session.started.listen(() => {
    onScreen.abort();
    onScreen = new AbortController();
    host = hostFor(app, holds, narrator, onScreen.signal);
    host.layer.replaceChildren();
    session.presentation.attach?.(host);
  });
  return holds;
}

function hostFor(app: App, holds: Holds, { say }: Narrator, gone: AbortSignal): ModeHost {
  const { session, screens, settings, autopilot } = app;
  return {
    ...{ session, screens, settings, gone, say },
    layer: byId('mode-hud'),
    settled: app.stage.settled,
    pictured: app.stage.pictured,
    redraw: () => app.stage.refresh(),
    keepUp(show) {
      for (const signal of [session.acted, session.changed, settings.changed, app.reworded])
        signal.listen(() => show(), gone);
      show();
    },
    act(action) {
      if (!session.isSteerable) return;
      autopilot.stop();
      session.act(action);
    },
    tap: (command) => holds.tap(command),
  };
}

/** What the shared commands that are not moves do. */
function effectsOf(app: App, maps: Maps, narrator: Narrator): Partial<Record<Command, () => void>> {
  const { session, settings, launcher } = app;
  return {
    map() {
      if (session.mode.map === 'top-down')
        session.setView(session.view === 'top-down' ? 'first-person' : 'top-down');
      if (session.mode.map === 'automap')
        import('../maps/automap.ts').then(({ showAutomap }) => showAutomap(app)).catch(notifyFailure);
    },
    newMaze() {
      if (session.mode.isCasual && session.run.role === 'play') confirmLeaving(app, () => launcher.another());
    },
    solution: () => withMenus(({ offerSolution }) => offerSolution(app)),
    describe: narrator.describeSurroundings,
    zoomIn: () => maps.zoom(1.2),
    zoomOut: () => maps.zoom(1 / 1.2),
    mute: () => settings.set({ muted: !settings.values.muted }),
    history: () => withMenus(({ showHistory }) => showHistory(app)),
    help: () => withMenus(({ showHelp }) => showHelp(app)),
    pause() {
      if (session.presentation.cancel?.()) return;
      if (session.run.leave) session.run.leave();
      else withMenus(({ showPause }) => showPause(app));
    },
  };
}
