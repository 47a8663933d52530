// The form for a door or a feature, made from the model's table of its fields.
import { DOOR_FIELDS, type Door, FEATURE_FIELDS, type Feature, type Field } from '../../../maze/features.ts';
import type { Place } from '../../../maze/pose.ts';
import { choice, el } from '../../dom.ts';
import { text } from '../../texts/texts.ts';
import type { FieldTable } from '../edits/brushes.ts';
import { labelled } from './panel.ts';

type Names = Readonly<Record<string, string | undefined>>;

const FIELDS: FieldTable = { ...DOOR_FIELDS, ...FEATURE_FIELDS };
const LONGEST_TEXT = 300;

interface Form<Thing> {
  /** `topic` is set while one text is being typed. */
  onChange(thing: Thing, topic?: string): void;
  placeField?(place: Place): HTMLElement;
  /** The words of a list that make sense here. */
  allows?(word: string): boolean;
}

export function wordList(
  name: string,
  words: readonly string[],
  value: string,
  onChange: (word: string) => void,
): HTMLElement {
  const { things } = text;
  const names: Names = {
    ...things.headings,
    ...things.keys,
    ...things.items,
    ...things.monsters,
    ...things.landmarks,
  };
  const labels = Object.fromEntries(words.map((word) => [word, names[word] ?? word]));
  return labelled(name, choice(name, labels, value, onChange));
}

export function textField(name: string, value: string, onInput: (typed: string) => void): HTMLElement {
  const input = el('input', {
    type: 'text',
    value,
    maxlength: LONGEST_TEXT,
    autocomplete: 'off',
    enterkeyhint: 'done',
  });
  input.oninput = () => onInput(input.value);
  return labelled(name, input);
}

export function fieldsOf<Thing extends Door | Feature>(
  thing: Thing,
  form: Form<Thing>,
): (HTMLElement | undefined)[] {
  const values: Readonly<Record<string, unknown>> = thing;
  return Object.entries<Field>(FIELDS[thing.kind]).map(([key, field]) => {
    const name = (text.editor.fields as Names)[key] ?? text.editor.fields.kind;
    if (field === 'place') return form.placeField?.(values[key] as Place);
    if (field === 'text')
      return textField(name, String(values[key]), (typed) => form.onChange({ ...thing, [key]: typed }, key));
    const words = field.filter((word) => form.allows?.(word) ?? true);
    return wordList(name, words, String(values[key]), (word) => form.onChange({ ...thing, [key]: word }));
  });
}
