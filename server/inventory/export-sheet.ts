import type { SheetFormat } from '@/lib/api/contracts/inventory'
import { headingOf, TEMPLATE_COLUMNS } from '@/lib/inventory/columns'
import { download } from '@/server/platform/http/download'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { csvResponse } from '@/server/platform/sheets/csv-response'
import { loadCategoryNames, type CategoryNames } from './category-names'
import { gearToCells } from './gear-to-cells'
import { mapInSlices } from './in-slices'
import { loadOwnGear } from './load-own-gear'
import { writeXlsx, type Table } from './sheet/xlsx'

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'

const HEADINGS = TEMPLATE_COLUMNS.map(headingOf)

async function sheetResponse(
  runtime: Runtime,
  name: string,
  format: SheetFormat,
  table: Table,
  { titles }: CategoryNames,
) {
  if (format === 'csv') return csvResponse(`${name}.csv`, table)
  const tabs = {
    Inventory: table,
    Categories: ['Categories to choose from', ...titles].map((title) => [title]),
  }
  return download(`${name}.xlsx`, XLSX_TYPE, await writeXlsx(runtime.packageRoot, tabs))
}

/** It has no example row, which an owner could import by mistake. */
export async function templateSheet(runtime: Runtime, ownerId: number, format: SheetFormat) {
  await limitRate(runtime, 'sheet', ownerId)
  return sheetResponse(runtime, 'inventory-template', format, [HEADINGS], await loadCategoryNames(runtime.db))
}

/** The ID comes last, because Excel takes a CSV that starts with "ID" for another format. */
export async function exportSheet(runtime: Runtime, ownerId: number, format: SheetFormat) {
  await limitRate(runtime, 'sheet', ownerId)
  const categories = await loadCategoryNames(runtime.db)
  const rows = await mapInSlices(await loadOwnGear(runtime.db, ownerId), ({ id, gear }) => {
    const cells = gearToCells(gear, categories)
    return [...TEMPLATE_COLUMNS.map((column) => cells[column]), id]
  })
  return sheetResponse(
    runtime,
    'inventory-export',
    format,
    [[...HEADINGS, headingOf('id')], ...rows],
    categories,
  )
}
