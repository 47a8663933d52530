// From bytes to text, whatever the encoding and line ends.
import { refusal } from '../messages.ts';

const OTHER_PICTURES = {
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF.{4}WEBP/s,
  BMP: /^BM.{4}\0{4}/s,
};
const OTHER_KINDS = {
  PDF: /^%PDF-/,
  'ZIP, XLSX, ODS': /^PK\cC\cD/,
  'XLS, DOC': /^\xd0\xcf\cQ\xe0/,
  RTF: /^\{\\rtf/,
};
const CONTROL = /[^\P{Cc}\s\u0080-\u009f]/u;
/** A program's coloured output holds these when it is sent to a file. */
const TERMINAL_COLOUR = new RegExp(`${'\x1b'}\\[[\\d;]{0,24}m`, 'g');
const SNIFFED_BYTES = 65_536;

export function decodeText(content: string | Uint8Array): string {
  const text = (typeof content === 'string' ? content : decodeBytes(content))
    .replace(/^\ufeff+/, '')
    .replace(TERMINAL_COLOUR, '')
    .replace(/\cZ\s*$/, '')
    .replace(/\r\r?\n?/g, '\n');
  if (!/\S/.test(text)) throw refusal('mazeEmpty');
  if (CONTROL.test(text.slice(0, SNIFFED_BYTES))) throw refusal('mazeBinary');
  return text;
}

/** Folds the forms that look alike to a person: full-width signs, odd spaces and curly quotes. */
export function tidyText(text: string): string {
  if (!/[^\n\t -~]/.test(text)) return text;
  return text
    .replace(/\u200b|\u200c|\u200d|\u2060|\ufe0e|\ufe0f|\ufeff/g, '')
    .replace(/[\f\v\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u2010-\u2014\u2212]/g, '-')
    .replace(/[！-～]{1,4096}/g, (run) => run.normalize('NFKC'));
}

function decodeBytes(bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  for (const [kind, sign] of Object.entries(OTHER_PICTURES))
    if (sign.test(head)) throw refusal('mazeOtherPicture', kind);
  for (const [kind, sign] of Object.entries(OTHER_KINDS))
    if (sign.test(head)) throw refusal('mazeOtherKind', kind);
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const text = decodeStrictly('utf-8', bytes);
  if (text !== undefined) return text;
  // Western signs such as · are half-width kana to Shift_JIS, which a maze has no use for.
  const japanese = decodeStrictly('shift_jis', bytes);
  if (japanese !== undefined && /[^\s -~｡-ﾟ]/.test(japanese)) return japanese;
  return new TextDecoder('windows-1252').decode(bytes);
}

/** Without a byte-order mark, the side on which the zero bytes of spaces and line ends fall tells the order. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  let balance = 0;
  for (let index = 0; index < Math.min(bytes.length, SNIFFED_BYTES); index += 2) {
    const [first, second] = [bytes[index], bytes[index + 1]];
    if (second === 0 && (first === 10 || first === 13 || first === 32)) balance++;
    if (first === 0 && (second === 10 || second === 13 || second === 32)) balance--;
  }
  if (balance === 0 || bytes.length % 2 === 1) return undefined;
  return balance > 0 ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
