/** Edits a save or a replay and mends its checksum, so that the checks behind the checksum are reached. */
export function tamper(text: string, edit: (file) => void): string {
  const file = JSON.parse(text);
  edit(file);
  const body = `${JSON.stringify(file.dungeon)}${JSON.stringify(file.run)}`;
  let hash = 0x811c9dc5;
  for (let index = 0; index < body.length; index++)
    hash = Math.imul(hash ^ body.charCodeAt(index), 0x01000193);
  return JSON.stringify({ ...file, checksum: hash >>> 0 });
}
