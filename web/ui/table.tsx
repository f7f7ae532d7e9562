import type { Key, ReactNode } from 'react';

export interface Column<Item> {
  header: string;
  cell: (row: Item) => ReactNode;
  align?: 'end';
  /** For a column of buttons or checkboxes, whose name only a screen reader needs. */
  hideHeader?: boolean;
}

interface TableProps<Item> {
  caption: string;
  columns: readonly Column<Item>[];
  rows: readonly Item[];
  rowKey: (row: Item, index: number) => Key;
  /** On a phone, scroll sideways and do not stack each row's cells. */
  scroll?: boolean;
}

export function Table<Item>({ caption, columns, rows, rowKey, scroll }: TableProps<Item>) {
  return (
    <div className="table-frame" tabIndex={scroll ? 0 : undefined}>
      <table className="table" data-stack={!scroll}>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ header, align, hideHeader }) => (
              <th key={header} scope="col" data-align={align}>
                <span className={hideHeader ? 'visually-hidden' : 'eyebrow'}>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)}>
              {columns.map(({ header, cell, align, hideHeader }) => (
                <td key={header} data-label={hideHeader ? undefined : header} data-align={align}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
