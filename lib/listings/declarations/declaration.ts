import type { Restriction } from '@/lib/calendar/day-status'
import { LIMITS } from '@/lib/site/limits'
import type { Condition, KitItem, ListingLocation } from '../listing'
import type { Section } from '../steps'

/** What a field of each kind holds while it is empty. Every layer handles these kinds unaided. */
export const EMPTY = {
  line: '',
  paragraphs: '',
  count: 0,
  dollars: 0,
  /** Unlike a count, it may have decimals. */
  measure: 0,
  flag: false,
  labels: [] as string[],
}

export type PlainKind = keyof typeof EMPTY

type PlainValues = typeof EMPTY

/** Each kind that is not plain belongs to one field, which has its own control and its own way of being stored. */
export interface KindValues extends PlainValues {
  category: number
  /** Ids of uploaded photos, the cover first. */
  photos: string[]
  location: ListingLocation
  /** DD/MM/YYYY */
  days: string[]
  restrictions: Restriction[]
  condition: Condition
  kit: KitItem[]
}

export type Kind = keyof KindValues

type SheetKind = 'line' | 'paragraphs' | 'count' | 'dollars'

/** A verdict on one field: what stops even a draft being saved, and what stops only publishing. */
export type Verdict = { invalid?: string | false; unpublishable?: string | false }

export type Maybe<Value> = Value | null | undefined

export interface Declaration<Of extends Kind = Kind, In extends Section = Section> {
  kind: Of
  /** The wizard's step, and the editor's tab. */
  section: In
  label: string
  /** What a message calls it, if not by its label. */
  subject?: string
  /** What the alert that lists incorrect fields calls it, if not by its label. */
  listedAs?: string
  /** Its key in the `listings` table, for a plain field. */
  column?: string
  /** To publish. Zero counts as missing, and required paragraphs have a least length. */
  isRequired?: boolean
  /** Left out of the public listing, and so free to hold contact details. */
  isPrivate?: boolean
  /** Of text, if not the usual for its kind. */
  longest?: number
  /** In place of the usual objection to contact details. */
  contactMessage?: string
  /** A rule of its own, heard after those of its kind. */
  check?(value: Maybe<KindValues[Of]>, others: Record<string, unknown>): Verdict
  /** In a new listing. */
  initial?: KindValues[Of]
  /** For its control in the form. */
  input?: { label?: string; hint?: string; placeholder?: string; rows?: number; suffix?: string }
  /** The labels on offer. */
  suggestions?: readonly string[]
  /** Its description in OpenAPI. */
  about?: string
  /** Gives it a column in the spreadsheet of gear, under the first of these headings. */
  sheet?: Of extends SheetKind ? { headings: readonly [string, ...string[]]; advice: string } : never
}

/** By their names on the wire, in the order of the form. */
export type Declarations<In extends Section> = Record<string, { [Of in Kind]: Declaration<Of, In> }[Kind]>

export type SharedSection = Exclude<Section, 'equipment' | 'space' | 'features'>

export const MIN_DESCRIPTION_LENGTH = 30

export const DESCRIPTION_HINT = `At least ${MIN_DESCRIPTION_LENGTH} characters, without links or contact details.`

export const longestOf = ({ kind, longest }: Declaration) =>
  longest ?? (kind === 'paragraphs' ? LIMITS.detailsLength : LIMITS.titleLength)
