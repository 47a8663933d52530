import { notifyFailure } from '../notices.ts';
import type { SettingsStore } from '../settings/store.ts';
import { Signal } from '../signal.ts';
import { useLanguage } from './texts.ts';

/** Loads the chosen language, now and whenever it changes. Gives a signal for those who must then show new texts. */
export async function followLanguage(settings: SettingsStore): Promise<Signal> {
  const reworded = new Signal();
  const load = (): Promise<void> =>
    useLanguage(settings.values.language).then(() => reworded.send(), notifyFailure);
  settings.changed.listen(({ language }) => language && load());
  await load();
  return reworded;
}
