import { z } from 'zod'
import { obeying } from '@/lib/api/fields'

/** An empty field is marked as wrong without a message. A filled one gets its rule's. */
export const requiredText = (problemWith: (text: string) => string | null = () => null) =>
  obeying(z.string().min(1, { error: '' }), problemWith)

export const optionalWords = z.string().trim()

export const requiredWords = (error = '') => optionalWords.min(1, { error })

/** Null until somebody chooses. */
export const requiredChoice = <Choice>(error = '') =>
  z.custom<Choice | null>().pipe(z.custom<Choice>((choice) => choice !== null, { error }))
