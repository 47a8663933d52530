// The `open` parameter: a maze file that lies beside the page, as `wirecrawl FILE` serves it.
import { dungeonFromJson } from '../../formats/native.ts';
import { explain, notify } from '../notices.ts';
import { parametersOf } from '../plan/address.ts';
import type { Plan } from '../plan/plan.ts';
import type { Shell } from '../shell.ts';
import { text } from '../texts/texts.ts';
import { refusal } from './messages.ts';

const PLAIN_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_. -]*$/u;

/** Plays it at once, by the rules of the plan that the rest of the address gives. Gives whether it started. */
export async function openServed({ launcher }: Shell, name: string, asked: Plan): Promise<boolean> {
  const { mode, view, recipe } = asked;
  const plan: Plan = { mode, view, source: 'own', address: '', recipe: { seconds: recipe.seconds } };
  const address = `?${new URLSearchParams([['open', name], ...parametersOf(plan)])}`;
  try {
    const file = await fetchBeside(name);
    launcher.play(dungeonFromJson(JSON.parse(await file.text())), { ...plan, address });
    return true;
  } catch (error) {
    notify(text.files.notOpened(name.slice(0, 60), explain(error)), 'lasting');
    return false;
  }
}

async function fetchBeside(name: string): Promise<Blob> {
  if (!PLAIN_NAME.test(name)) throw refusal('openNotPlainName');
  const response = await fetch(encodeURIComponent(name), { mode: 'same-origin', cache: 'no-cache' }).catch(
    () => undefined,
  );
  // Many servers answer with the page itself for a file that they do not have.
  if (!response?.ok || response.headers.get('content-type')?.startsWith('text/html'))
    throw refusal('openNotServed');
  return response.blob();
}
