const OPENING = /^```\w*[ \t]*\n(?=\s*[{<])/m;
const SNIFFED_LENGTH = 2048;

/** JSON or XML that was pasted with its code fence, and perhaps words round that. Its lines keep their numbers. */
export function unfenced(text: string): string {
  const opening = OPENING.exec(text.slice(0, SNIFFED_LENGTH));
  if (!opening || /^\s*[{<]/.test(text)) return text;
  const start = opening.index + opening[0].length;
  const end = text.indexOf('\n```', start);
  return text.slice(0, start).replace(/.+/g, '') + text.slice(start, end < 0 ? undefined : end);
}
