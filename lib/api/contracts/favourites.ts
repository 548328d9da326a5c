import { z } from 'zod'
import type { ContractTable } from '../contract'
import { id, idInPath } from '../fields'

const params = z.object({ listingId: idInPath })

export const favouriteContracts = {
  'GET /api/favourites': {
    summary: "The ids of the caller's favourite listings, latest first",
    access: 'member',
    data: z.array(id),
  },
  'POST /api/favourites/{listingId}': { summary: 'Make a listing a favourite', access: 'member', params },
  'DELETE /api/favourites/{listingId}': {
    summary: 'Take a listing out of the favourites',
    access: 'member',
    params,
  },
} satisfies ContractTable
