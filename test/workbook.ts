import { strToU8, zipSync } from 'fflate';

const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[m]:ss;@"/>
  <numFmt numFmtId="165" formatCode="0 &quot;beats&quot;"/></numFmts>
  <cellXfs>${[0, 20, 45, 164, 9, 14, 165].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`;
const STYLE = { 'h:mm': 1, 'mm:ss': 2, '[m]:ss': 3, percent: 4, date: 5, beats: 6 };

const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * An XLSX file from `{ name: rows }`. A cell is text, a number, a boolean, null, `{ value, format }` or `{ xml }`.
 * `parts` replaces or adds files of the archive.
 */
export function workbook(sheets, parts = {}) {
  const strings = [];
  function cellXml(cell, reference) {
    if (cell === null) return '';
    if (typeof cell === 'string') return `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    if (typeof cell === 'boolean') return `<c r="${reference}" t="b"><v>${Number(cell)}</v></c>`;
    return cell.xml ?? `<c r="${reference}" s="${STYLE[cell.format] ?? 0}"><v>${cell.value ?? cell}</v></c>`;
  }
  const rowXml = (cells, index) =>
    `<row r="${index + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (index + 1))).join('')}</row>`;
  const each = (xml) => Object.keys(sheets).map(xml).join('');

  const files = {
    'xl/workbook.xml': `<workbook><sheets>${each((name, n) => `<sheet name="${escaped(name)}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Target="worksheets/${n}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': STYLES,
  };
  for (const [n, rows] of Object.values(sheets).entries()) {
    files[`xl/worksheets/${n}.xml`] = `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`;
  }
  files['xl/sharedStrings.xml'] = `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`;
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries({ ...files, ...parts }).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}
