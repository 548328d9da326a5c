import { z } from 'zod'
import { decodeText } from '../../platform/decode-text'
import type { Entry } from './archive'

/** An archive holds these, in this order. */
export const LAYOUT = { manifest: 'manifest.json', rows: 'database/', files: 'files/', end: 'end.json' }

export const manifestSchema = z.object({
  format: z.literal(1),
  takenAt: z.string(),
  /** The migrations that the database had run, by their times. */
  migrations: z.array(z.number()),
})

export type Manifest = z.output<typeof manifestSchema>

/** Every value is in PostgreSQL's own text form, so that each type comes back exactly. */
export const batchSchema = z.object({
  schema: z.string(),
  table: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.string().nullable())),
})

export type Batch = z.output<typeof batchSchema>

export const endSchema = z.object({
  rows: z.number(),
  files: z.number(),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
})

export type End = z.output<typeof endSchema>

export const jsonEntry = (path: string, value: Manifest | Batch | End): Entry => ({
  path,
  bytes: Buffer.from(JSON.stringify(value)),
})

export const jsonOf = ({ bytes }: Entry): unknown => JSON.parse(decodeText(bytes))
