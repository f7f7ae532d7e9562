export type CsvCell = string | number | null | undefined;

/** Apostrophes that are already there count as part of the start, so that guarding can be undone exactly. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** Without this mark, Excel reads UTF-8 as the system's code page. */
export const CSV_START = '\uFEFF';

/** One line of CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvLine(cells: readonly CsvCell[]): string {
  return `${cells.map(csvCell).join(',')}\r\n`;
}

export function csvFile(rows: readonly (readonly CsvCell[])[]): string {
  return CSV_START + rows.map(csvLine).join('');
}

/** Takes off the apostrophe that `csvLine` put on. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

function csvCell(cell: CsvCell): string {
  if (typeof cell !== 'string') return `${cell ?? ''}`;
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
