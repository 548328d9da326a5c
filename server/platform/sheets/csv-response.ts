import { download } from '../http/download'
import { toCsv, type SheetRows } from './to-csv'

export const csvResponse = (fileName: string, rows: SheetRows) =>
  download(fileName, 'text/csv; charset=utf-8', toCsv(rows))
