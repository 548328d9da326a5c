import { z } from 'zod'
import { NUMBER_COLUMNS, TEXT_COLUMNS } from '@/lib/inventory/columns'
import { byName } from '@/lib/listings/declarations'
import { CONDITIONS } from '@/lib/listings/listing'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { id, idParams, location } from '../fields'
import { photo } from './photos'

const sheetListing = z.object({
  id: id.nullable().describe('The listing that the row updates'),
  ...byName(TEXT_COLUMNS, () => z.string()),
  ...byName(NUMBER_COLUMNS, () => z.number().nullable()),
  category_id: id.nullable(),
  condition: z.enum(CONDITIONS).nullable(),
  is_deposit: z.boolean(),
  location: location.nullable(),
})

const rowNumber = z.int().describe('As a spreadsheet numbers it')
const rowErrors = z.array(z.string()).describe('A row that has any is skipped')

const previewRow = z.object({
  row: rowNumber,
  listing: sheetListing,
  errors: rowErrors,
  warnings: z.array(z.string()).describe('What the draft will need, besides photos, before it is published'),
  action: z.enum(['create', 'update', 'unchanged', 'skip']),
  changes: z.array(z.object({ heading: z.string(), from: z.string(), to: z.string() })),
})

const importProgress = z.object({
  file_name: z.string(),
  status: z.enum(['running', 'finished', 'stopped']),
  total: z.int(),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  skipped: z.int(),
  skipped_rows: z
    .array(z.object({ row: rowNumber, name: z.string(), errors: rowErrors }))
    .describe('The first of them'),
})

const preview = z.object({
  rows: z.array(previewRow),
  ignored_columns: z.array(z.string()),
  progress: importProgress.nullable().describe('Null in a dry run'),
})

const draftState = z.object({
  photos: z.array(photo),
  problems: z.array(z.string()).describe('What stands between it and publishing'),
})

const format = z.enum(['csv', 'xlsx'])
const download = {
  access: 'member',
  query: z.object({ format: format.default('csv') }),
  media: 'text/csv',
} as const

export type PreviewRow = z.output<typeof previewRow>
export type Preview = z.output<typeof preview>
export type ImportProgress = z.output<typeof importProgress>
export type SheetFormat = z.output<typeof format>
export type DraftState = z.output<typeof draftState>
export type GridDraft = DraftState & { id: number; name: string; price: number | null; suburb: string }

export const inventoryContracts = {
  'POST /api/settings/listings/import': {
    summary: 'Import gear from a CSV or XLSX sheet, or with dry_run only say what that would do',
    access: 'member',
    query: z.object({ dry_run: z.enum(['1', 'true', '0', 'false']).optional() }),
    files: 'file',
    data: preview,
  },
  'GET /api/settings/listings/import': {
    summary: "The progress of the caller's latest import",
    access: 'member',
    data: importProgress.nullable(),
  },
  'DELETE /api/settings/listings/import': {
    summary: 'Stop the running import. Rows that are done stay done',
    access: 'member',
    data: importProgress.nullable(),
  },
  'GET /api/settings/listings/template': {
    summary: 'An empty inventory sheet, as CSV or XLSX',
    ...download,
  },
  'GET /api/settings/listings/export': {
    summary: "The caller's gear with each listing's ID, as CSV or XLSX",
    ...download,
  },
  'POST /api/settings/listings/{id}/photos': {
    summary: "Replace a gear listing's photos and nothing else",
    access: 'member',
    params: idParams,
    body: z.object({
      photos: z
        .array(z.uuid())
        .max(LIMITS.photosPerListing)
        .default([])
        .describe('Ids of uploads, cover first'),
    }),
    data: draftState,
  },
  'POST /api/settings/listings/publish-ready': {
    summary: 'Publish each gear draft that is complete and has never been public',
    access: 'member',
    data: z.object({ published: z.int(), remaining: z.int() }),
  },
} satisfies ContractTable
