import { z } from 'zod'
import type { ContractTable } from '../contract'
import { idInPath } from '../fields'

export const photo = z.object({
  id: z.uuid(),
  url: z.string().describe('The largest stored size'),
  width: z.int(),
  height: z.int(),
  srcset: z.string(),
  placeholder: z.string().describe('A tiny picture as a data URL'),
})

export type Photo = z.output<typeof photo>

export const privatePhotoQuery = z.object({
  width: idInPath.optional().describe('The least width wanted; the largest by default'),
})

export const photoContracts = {
  'POST /api/settings/listing/photos': {
    summary: 'Upload photos for a listing',
    access: 'member',
    files: 'photos[]',
    data: z.array(photo),
  },
} satisfies ContractTable
