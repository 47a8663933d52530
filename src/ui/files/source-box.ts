import { button, el } from '../dom.ts';
import { text } from '../texts/texts.ts';
import { fileInput } from './file-input.ts';
import { MOST_EDITABLE, type Source } from './jobs.ts';

/** The preview follows typing after a pause this long. */
const PAUSE_MS = 150;

/** Where a maze comes from: a file, or a text box. A text file shows in the box, and can be mended there. */
export class SourceBox {
  static readonly EXAMPLE = `###########
#S..#.....#
###.#.###.#
#...#.#...#
#.###.#.###
#.....#..G#
###########`;

  readonly element: HTMLElement;
  source: Source | undefined;
  /** The file's name, if there was a file. */
  name: string | undefined;
  private readonly caption = el('p', { class: 'name' });
  private readonly area: HTMLTextAreaElement;
  private readonly onEdit: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onEdit: () => void) {
    this.onEdit = onEdit;
    this.area = el('textarea', {
      'aria-label': text.files.typeHere,
      placeholder: `${text.files.typeHere}\n\n#####\n#S.G#\n#####`,
      wrap: 'off',
      spellcheck: 'false',
      autocapitalize: 'off',
      autocomplete: 'off',
      autocorrect: 'off',
      oninput: () => {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.flush(), PAUSE_MS);
      },
    });
    const choose = button(text.files.chooseFile, () => fileInput().click(), { 'data-first': true });
    this.element = el('div', { class: 'source' }, choose, this.caption, this.area);
  }

  take(source: Source): void {
    this.stopWaiting();
    this.source = source;
    this.name = source instanceof File ? source.name : undefined;
    const isShown = typeof source === 'string' && source.length <= MOST_EDITABLE;
    this.caption.textContent = isShown ? '' : (this.name ?? text.files.pastedText);
    this.area.value = isShown ? source : '';
  }

  /** Shows a file's text, unless the person has begun to type. */
  showText(content: string): void {
    if (this.area.value === '') this.area.value = content;
  }

  /** Passes on what was typed, without waiting for a pause. */
  flush(): void {
    if (this.timer === undefined) return;
    this.stopWaiting();
    this.source = this.area.value.trim() ? this.area.value : undefined;
    this.caption.textContent = '';
    this.onEdit();
  }

  stopWaiting(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
