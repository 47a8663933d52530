// Splits source code of any common language into brackets, strings and bare values. Comments are skipped.

export interface Token {
  readonly kind: 'open' | 'close' | 'comma' | 'semicolon' | 'string' | 'bare';
  /** A string's text is without its quotes. */
  readonly text: string;
  readonly offset: number;
  readonly line: number;
  readonly column: number;
}

const SIGNS: Readonly<Record<string, Token['kind']>> = {
  '[': 'open',
  '{': 'open',
  '(': 'open',
  ']': 'close',
  '}': 'close',
  ')': 'close',
  ',': 'comma',
  ';': 'semicolon',
};
/** A lone # or % is a cell, not a comment, where a separator follows it at once. */
const LINE_COMMENT = /\/\/|--|[#%](?![,;\]})])/y;
const BARE_END = /[\s[\]{}(),;"'`]|\/[/*]|$/g;

export function scanTokens(text: string, visit: (token: Token) => void): void {
  let line = 1;
  let lineStart = 0;
  let offset = 0;
  const emit = (kind: Token['kind'], value: string, start: number = offset): void =>
    visit({ kind, text: value, offset: start, line, column: start - lineStart + 1 });
  const skipTo = (end: number): void => {
    for (; offset < end; offset++) {
      if (text[offset] !== '\n') continue;
      line++;
      lineStart = offset + 1;
    }
  };
  const find = (sign: string, from: number): number => {
    const found = text.indexOf(sign, from);
    return found < 0 ? text.length : found;
  };

  while (offset < text.length) {
    const character = text[offset];
    const sign = SIGNS[character];
    LINE_COMMENT.lastIndex = offset;
    if (character <= ' ') skipTo(offset + 1);
    else if (sign) {
      emit(sign, character);
      offset++;
    } else if (text.startsWith('```', offset) || ('/-#%'.includes(character) && LINE_COMMENT.test(text))) {
      offset = find('\n', offset);
    } else if (text.startsWith('/*', offset)) skipTo(find('*/', offset + 2) + 2);
    else if (character === '"' || character === "'" || character === '`') {
      const triple = character.repeat(3);
      const quote = text.startsWith(triple, offset) ? triple : character;
      const start = offset + quote.length;
      const end = quote === '"' || quote === "'" ? endOfString(text, start, quote) : find(quote, start);
      const isClosed = text[end] === character;
      if (isClosed) emit('string', text.slice(start, end), start);
      skipTo(isClosed ? end + quote.length : end);
    } else {
      BARE_END.lastIndex = offset + 1;
      const end = BARE_END.exec(text)?.index ?? text.length;
      emit('bare', text.slice(offset, end));
      offset = end;
    }
  }
}

/** Where the closing quote is, or else the end of the line. */
export function endOfString(text: string, start: number, quote: string): number {
  let end = start;
  while (end < text.length && text[end] !== quote && text[end] !== '\n') end += text[end] === '\\' ? 2 : 1;
  return end;
}
