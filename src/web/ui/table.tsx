import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { say } from '../platform/language.ts';
import { Icon } from './icon.tsx';
import { Term } from './term.tsx';
import './table.css';

const MORE_ROWS = 100;

export interface Column<Row> {
  /** Names it in a sort order. */
  readonly id: string;
  readonly name: string;
  readonly meaning?: string;
  readonly cell: (row: Row) => ComponentChildren;
  readonly numeric?: boolean;
  /** Where it goes when a row is a card. Without this it is a figure, with its name above it. */
  readonly place?: 'lead' | 'title' | 'main' | 'note' | 'action';
  /** Makes the column sortable. Rows with no value go last either way. */
  readonly sortBy?: (row: Row) => number | undefined;
  /** Whether the first sort puts the highest first. */
  readonly highestFirst?: boolean;
}

/** An order is a column's id, after a `-` if it is descending. */
export interface Sorting {
  readonly order: string;
  readonly onOrder: (order: string) => void;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  sorting?: Sorting;
  /** This row stands out, and is shown even if it lies past the limit. */
  isCurrent?: (row: Row) => boolean;
  /** How many rows to show until more are asked for. */
  limit?: number;
  /** Whether each row becomes a card on a narrow screen. */
  cards?: boolean;
}

export function Table<Row>(props: TableProps<Row>): JSX.Element {
  const { label, columns, rows, sorting, isCurrent, limit = 25, cards } = props;
  const count = useSignal(limit);
  const sorted = useMemo(() => inOrder(rows, columns, sorting?.order), [rows, sorting?.order]);
  const shown = sorted.filter((row, index) => index < count.value || isCurrent?.(row));
  return (
    <div class={cards ? 'table cards' : 'table'}>
      <table aria-label={label}>
        <thead>
          <tr data-name={sorting && say('table.sort')}>
            {columns.map((column) => (
              <Heading key={column.id} column={column} sorting={sorting} />
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr aria-current={isCurrent?.(row) ? 'true' : undefined}>
              {columns.map(({ id, name, cell, numeric, place = 'figure' }) => (
                <td
                  key={id}
                  class={numeric ? 'numeric' : undefined}
                  data-place={place}
                  data-name={name}
                >
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown.length && (
        <button type="button" class="quiet" onClick={() => (count.value += MORE_ROWS)}>
          {say('table.more', { count: rows.length - shown.length })}
        </button>
      )}
    </div>
  );
}

function Heading<Row>({
  column,
  sorting,
}: {
  column: Column<Row>;
  sorting?: Sorting;
}): JSX.Element {
  const { id, name, meaning, numeric, place, sortBy, highestFirst } = column;
  const [up, down] = [id, `-${id}`];
  const [first, second] = highestFirst ? [down, up] : [up, down];
  const order = sorting?.order;
  const direction = order === up ? 'ascending' : order === down ? 'descending' : undefined;
  return (
    <th scope="col" class={numeric ? 'numeric' : undefined} aria-sort={direction}>
      {sorting && sortBy ? (
        <button
          type="button"
          class="link"
          onClick={() => sorting.onOrder(order === first ? second : first)}
        >
          {name}
          {direction && <Icon name="chevron" />}
        </button>
      ) : (
        <span class={place === 'action' ? 'unseen' : undefined}>{name}</span>
      )}
      {meaning && (
        <Term meaning={meaning}>
          <Icon name="help" />
          <span class="unseen">{say('table.about', { name })}</span>
        </Term>
      )}
    </th>
  );
}

function inOrder<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  order = '',
): readonly Row[] {
  const sortBy = columns.find(({ id }) => id === order.replace(/^-/, ''))?.sortBy;
  if (!sortBy) return rows;
  const sign = order.startsWith('-') ? -1 : 1;
  return rows
    .map((row) => ({ row, key: sign * (sortBy(row) ?? sign * Number.MAX_VALUE) }))
    .sort((a, b) => a.key - b.key)
    .map(({ row }) => row);
}
