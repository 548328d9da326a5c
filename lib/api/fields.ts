import { z } from 'zod'
import '@/lib/browser/zod-without-eval'
import { parseWireDay } from '@/lib/calendar/day'
import { LIMITS } from '@/lib/site/limits'
import { cleanLine, cleanParagraphs } from '@/lib/text/clean-text'

const LARGEST_ID = 2 ** 31 - 1

export const id = z.int().min(0).max(LARGEST_ID)

/** A number in a path or query string. */
const digits = z.union([
  z.int(),
  z
    .string()
    .regex(/^\d{1,10}$/)
    .transform(Number),
])

export const idInPath = digits.pipe(id)
export const idParams = z.object({ id: idInPath })

/** A page number or quantity: 1 unless given. */
export const countInQuery = digits.pipe(z.int().min(1).max(LIMITS.number)).default(1)

export const wholeNumber = z.int().min(0).max(LIMITS.number)

export const line = (longest: number) => z.string().overwrite(cleanLine).max(longest)

export const paragraphs = (longest: number) => z.string().overwrite(cleanParagraphs).max(longest)

/** Applies one of the shared rules, so that the server gives the message that the form shows. */
export function obeying(schema: z.ZodString, problemWith: (text: string) => string | null) {
  return schema.superRefine((text, context) => {
    const message = problemWith(text)
    if (message) context.addIssue({ code: 'custom', message })
  })
}

/** A calendar day as it travels. `fromWireDay` turns it into the form that code uses. */
export const wireDay = z
  .string()
  .refine((text) => parseWireDay(text) !== null, 'A day must be a real date written as DD/MM/YYYY')
  .meta({ description: 'DD/MM/YYYY', examples: ['10/03/2027'] })

export const wireDates = { start_date: wireDay, end_date: wireDay }

export const instant = z.iso.datetime()

export const reviewScore = {
  review_rate: z.number().describe('The mean of the published ratings, to one decimal; 0 without any'),
  reviews_count: z.int(),
}

export const latitude = z.number().min(-90).max(90)
export const longitude = z.number().min(-180).max(180)

export const location = z.object({
  suburb: line(100).min(1),
  post_code: z.string().regex(/^\d{4}$/, 'A postcode is four digits, written as text'),
  address: line(LIMITS.addressLength).optional(),
  coords: z.object({ lat: latitude, long: longitude }),
})

export type Location = z.output<typeof location>
