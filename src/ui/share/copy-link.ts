import { button, el } from '../dom.ts';
import { notify } from '../notices.ts';
import type { Shell } from '../shell.ts';
import { text } from '../texts/texts.ts';

/** Puts an address on the clipboard, or else shows it selected. A query or a fragment alone is taken from this page. */
export async function copyLink({ screens }: Shell, url: string): Promise<void> {
  const { href } = new URL(url, location.origin + location.pathname);
  try {
    await navigator.clipboard.writeText(href);
    notify(text.share.copied);
  } catch {
    screens.open(() => {
      const field = el(
        'textarea',
        {
          readonly: true,
          rows: 4,
          'aria-label': text.share.link,
          'data-first': true,
          onfocus: () => field.select(),
        },
        href,
      );
      return {
        name: 'link',
        title: text.share.copyLink,
        content: [el('p', {}, text.share.copyByHand), field, button(text.menus.back, () => screens.close())],
      };
    });
  }
}
