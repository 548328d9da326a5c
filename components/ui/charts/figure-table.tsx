import type { ReactNode } from 'react'

interface FigureTableProps {
  caption: string
  headings: string[]
  /** The first cell of each names the row. */
  rows: { key: string | number; cells: ReactNode[] }[]
}

export function FigureTable({ caption, headings, rows }: FigureTableProps) {
  return (
    <table className="w-full text-sm tabular-nums">
      <caption className="sr-only">{caption}</caption>
      <thead>
        <tr className="border-b text-xs text-muted">
          {headings.map((heading) => (
            <th
              key={heading}
              scope="col"
              className="py-2 pl-3 text-right font-semibold first:pl-0 first:text-left"
            >
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y">
        {rows.map(({ key, cells: [name, ...figures] }) => (
          <tr key={key}>
            <th scope="row" className="py-2.5 text-left font-medium wrap-anywhere">
              {name}
            </th>
            {figures.map((figure, index) => (
              <td key={headings[index + 1]} className="py-2.5 pl-3 text-right whitespace-nowrap">
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
