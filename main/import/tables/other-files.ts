const EXPORT_DATA = 'In Foundry, right-click the table and choose Export Data.';

/** Why bytes that are known for something else cannot be read. */
export function binaryFault(name: string, bytes: Uint8Array): string | null {
  const latin = (part: Uint8Array): string => String.fromCharCode(...part);
  const [start, end] = [latin(bytes.subarray(0, 200)), latin(bytes.subarray(-8))];
  if (end === '\x57\xfb\x80\x8b\x24\x75\x47\xdb' || /\.ldb$/i.test(name) || /^[^{]*\0[^{]*!tables[.!]/.test(start)) {
    return `This is part of a LevelDB pack, which is not supported. ${EXPORT_DATA}`;
  }
  if (start.startsWith('%PDF')) return 'This is a PDF. Copy the table out of it, and paste it.';
  const isOffice = start.startsWith('PK\x03\x04') || start.startsWith('\xd0\xcf\x11\xe0');
  return isOffice ? 'This is a workbook, a document or an archive. Save the table as CSV, or copy and paste it.' : null;
}

/** The same for text, which would otherwise be misread as lists. */
export function textFault(text: string): string | null {
  if (/^results:/m.test(text) && /^[ -]+range:/m.test(text)) {
    return `This is the YAML source of a Foundry table, which is not supported. ${EXPORT_DATA}`;
  }
  if (text.startsWith('{\\rtf')) return 'This is rich text. Save it as plain text, or copy and paste the table.';
  const isPage = /^<(?:\?xml|!doctype|html|table|svg)\b/i.test(text.trimStart());
  return isPage ? 'This is HTML or XML. Open it, and copy and paste the table.' : null;
}
