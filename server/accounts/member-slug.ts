import { randomBytes } from 'node:crypto'
import { slugify } from '@/lib/text/slug'

/** The slug is public, so it holds the first name and nothing of the last. */
export const memberSlug = (firstName: string) =>
  `${slugify(firstName) || 'member'}-${randomBytes(5).toString('hex')}`
