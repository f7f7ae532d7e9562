import { fold } from '../fold.ts';
import type { TrackName } from '../identity.ts';
import { Doubt, decimal, isPlaceholder, type Reading } from './cell.ts';
import type { OpenCatalogue } from './open-catalogue.ts';
import { cellReader, rowReader } from './read-row.ts';
import { type TableRow, tableRows } from './table-rows.ts';

const NOT_FOUND = new Doubt('does not name another track in this file, so this version is not grouped.');

/** 7, 07 and 7.0 are one number. */
const plain = (cell: string) => `${decimal(cell) ?? fold(cell)}`;

/**
 * Follows a version's reference to its main track, which may stand anywhere in the file. Two passes come first, so
 * that only the tracks that something refers to are held in memory.
 */
export function mainTrackReader(catalogue: OpenCatalogue): ((row: TableRow) => Reading<TrackName>) | undefined {
  if (!catalogue.layout.columns.some(({ role }) => role === 'parent' || role === 'parentNumber')) return undefined;
  const cellOf = cellReader(catalogue);
  const readRow = rowReader(catalogue);

  /** The ways in which a cell can name a row, most exact first. */
  const spellings = (row: TableRow, id: string, isrc: string, title: string, number: string) =>
    [
      id && `id ${plain(id)}`,
      isrc && `isrc ${fold(isrc).replaceAll('-', '')}`,
      title && `title ${fold(cellOf(row, 'artist'))}\n${fold(title)}`,
      number && `number ${fold(cellOf(row, 'album'))}\n${plain(number)}`,
    ].filter(Boolean);
  const stated = (cell: string) => (isPlaceholder(cell) || /^(0|y|yes|n|no|true|false)$/i.test(cell) ? '' : cell);
  const referencesOf = (row: TableRow) => {
    const parent = stated(cellOf(row, 'parent'));
    return spellings(row, parent, parent, parent, stated(cellOf(row, 'parentNumber')));
  };

  const wanted = new Set(tableRows(catalogue).flatMap(referencesOf));
  const targets = new Map<string, TrackName & { row: number; isMain: boolean }>();
  for (const row of wanted.size > 0 ? tableRows(catalogue) : []) {
    const names = spellings(
      row,
      cellOf(row, 'id'),
      cellOf(row, 'isrc'),
      cellOf(row, 'title'),
      cellOf(row, 'trackNumber'),
    );
    for (const name of names.filter((name) => wanted.has(name))) {
      const isMain = referencesOf(row).length === 0;
      const earlier = targets.get(name);
      const { track } = readRow(row);
      if (!track || (earlier && (earlier.isMain || !isMain))) continue;
      const { title, artist, version, isrc } = track;
      targets.set(name, { title, artist, version, isrc, row: row.number, isMain });
    }
  }

  return (row) => {
    const references = referencesOf(row);
    if (references.length === 0) return null;
    const main = references.map((reference) => targets.get(reference)).find(Boolean);
    if (!main) return NOT_FOUND;
    return main.row === row.number ? null : main;
  };
}
