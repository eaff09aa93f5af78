/** A file's name without its folders and its ending. */
export function stemOf(file: string): string {
  return (file.split(/[/\\]/).at(-1) ?? '').replace(/(?<=.)\.[a-z]{2,8}$/i, '');
}

export function isNamedSheet(file = ''): boolean {
  return /\.(?:csv|tsv|tab)$/i.test(file);
}
