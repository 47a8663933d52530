// The ways in which the fuzzer damages an input. They work on text with one character for each byte.
import type { Random } from '../../src/generate/random.ts';

/** What parsers trip over, whatever they parse. */
const TOKENS = [
  ...'[]{}()"\'`,;:#%&=<>|+-_\\/ \t\r\n\0',
  ...['0', '1', '-1', '0.5', '1e9', '1e999', '8192', '8193', '65536', '4294967296', '9007199254740993'],
  ...['null', 'true', 'NaN', '[]', '{}', '""', '"__proto__"', 'constructor', '\\u0000', '\\ud800'],
  ...['\xef\xbb\xbf', '\xff\xfe', '\xe2\x96\xa0', '\xe2\x94\xbc', '\xff\xff\xff\xff', '"""', '/*', '%00'],
];
const MAX_LENGTH = 2 ** 17;

type Mutation = (text: string, random: Random, other: string) => string;

function spliced(text: string, random: Random, most: number, change: (part: string) => string): string {
  const start = random.below(text.length + 1);
  const end = start + random.below(most + 1);
  return text.slice(0, start) + change(text.slice(start, end)) + text.slice(end);
}

function withMatchChanged(
  text: string,
  random: Random,
  pattern: RegExp,
  change: (part: string) => string,
): string {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { 0: part, index } = random.pick(matches);
  return text.slice(0, index) + change(part) + text.slice(index + part.length);
}

const VALUE = /"[^"\n]*"|-?[\d.]+|\w+/g;
const LINE = /.*\n/g;

const MUTATIONS: Mutation[] = [
  (text, random) => spliced(text, random, 1, () => String.fromCharCode(random.below(256))),
  (text, random) => spliced(text, random, 1, () => random.pick(text || ' ')),
  (text, random) => spliced(text, random, 2, () => random.pick(TOKENS)),
  (text, random) => spliced(text, random, 40, () => ''),
  (text, random) =>
    spliced(text, random, 8, (part) => part.repeat(random.pick([2, 2, 3, 10, 10, 100, 3000]))),
  (text, random, other) =>
    spliced(text, random, 40, () => other.slice(random.below(other.length + 1)).slice(0, 80)),
  (text, random) =>
    random.chance(0.8)
      ? text.slice(0, random.below(text.length + 1))
      : text.slice(random.below(text.length + 1)),
  (text, random) =>
    text
      .replaceAll(random.pick(text || ' '), () => '')
      .slice(0, random.chance(0.5) ? undefined : text.length >> 1),
  (text, random) => text.split(random.pick(text || ' ')).join(random.pick(TOKENS)),
  (text, random) => withMatchChanged(text, random, VALUE, () => random.pick(TOKENS)),
  (text, random) => withMatchChanged(text, random, VALUE, () => random.pick(text.match(VALUE) ?? [''])),
  (text, random) =>
    withMatchChanged(text, random, /\d+/g, (number) => String(Number(number) + random.between(-2, 9))),
  (text, random) => withMatchChanged(text, random, LINE, (line) => line.repeat(random.pick([0, 0, 2, 30]))),
];

export function mutate(input: Uint8Array, other: Uint8Array, random: Random): Uint8Array {
  const [original, donor] = [input, other].map((bytes) => Buffer.from(bytes).toString('latin1'));
  let text = original;
  for (let count = random.pick([1, 1, 1, 2, 2, 3, 6]); count > 0; count--) {
    text = random.pick(MUTATIONS)(text, random, donor).slice(0, Math.max(MAX_LENGTH, original.length));
  }
  return Buffer.from(text, 'latin1');
}
