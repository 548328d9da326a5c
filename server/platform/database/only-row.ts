/** For a query that always gives a row, such as an insert's `returning`. */
export function onlyRow<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The query gave no row.')
  return row
}
