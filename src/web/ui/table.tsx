import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { grouped } from '../../core/words.ts';
import './lists.css';

const MORE_ROWS = 100;

export interface Column<Row> {
  readonly name: string;
  readonly cell: (row: Row) => ComponentChildren;
  readonly numeric?: boolean;
  /** Makes the column sortable. Rows with no value go last either way. */
  readonly sortBy?: (row: Row) => number | undefined;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  isCurrent?: (row: Row) => boolean;
  /** How many rows to show until more are asked for. */
  limit?: number;
}

interface Order {
  readonly name: string;
  readonly sign: 1 | -1;
}

export function Table<Row>({
  label,
  columns,
  rows,
  isCurrent,
  limit = 50,
}: TableProps<Row>): JSX.Element {
  const shown = useSignal(limit);
  const order = useSignal<Order | undefined>(undefined);
  const { name: sortedName, sign = 1 } = order.value ?? {};
  const sorted = useMemo(() => {
    const sortBy = columns.find(({ name }) => name === sortedName)?.sortBy;
    if (!sortBy) return rows;
    return rows
      .map((row) => ({ row, key: sign * (sortBy(row) ?? sign * Number.MAX_VALUE) }))
      .sort((a, b) => a.key - b.key)
      .map(({ row }) => row);
  }, [rows, sortedName, sign]);

  function heading({ name, numeric, sortBy }: Column<Row>): JSX.Element {
    const direction = name !== sortedName ? undefined : sign > 0 ? 'ascending' : 'descending';
    const sort = (): Order => (order.value = { name, sign: direction === 'ascending' ? -1 : 1 });
    return (
      <th scope="col" class={numeric ? 'numeric' : undefined} aria-sort={direction}>
        {sortBy ? (
          <button type="button" class="link" onClick={sort}>
            {name}
          </button>
        ) : (
          name
        )}
      </th>
    );
  }

  return (
    <div class="table" role="group" aria-label={label} tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>{columns.map(heading)}</tr>
        </thead>
        <tbody>
          {sorted.slice(0, shown.value).map((row) => (
            <tr aria-current={isCurrent?.(row) ? 'true' : undefined}>
              {columns.map(({ cell, numeric }) => (
                <td class={numeric ? 'numeric' : undefined}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown.value && (
        <button type="button" class="link" onClick={() => (shown.value += MORE_ROWS)}>
          Show more ({grouped(rows.length - shown.value)} left)
        </button>
      )}
    </div>
  );
}
