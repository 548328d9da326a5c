import type { ListingType } from '../listing'
import type { Section } from '../steps'
import { EMPTY, type Declaration, type KindValues, type Maybe, type PlainKind } from './declaration'
import { GEAR_FIELDS } from './gear-fields'
import { SHARED_FIELDS } from './shared-fields'
import { STUDIO_FIELDS } from './studio-fields'

/** Validation, the contracts, the form, storage and the spreadsheet all follow from these. */
export const FIELDS = { ...SHARED_FIELDS, ...GEAR_FIELDS, ...STUDIO_FIELDS }

export type FieldName = keyof typeof FIELDS

export type ValueOf<Name extends FieldName> = KindValues[(typeof FIELDS)[Name]['kind']]

/** The names of the fields whose declarations have this shape. */
export type NameWith<Shape> = {
  [Name in FieldName]: (typeof FIELDS)[Name] extends Shape ? Name : never
}[FieldName]

export type PlainName = NameWith<{ kind: PlainKind }>

export type Values<Names extends FieldName> = { [Name in Names]: ValueOf<Name> }

/** Of gear or a studio. A draft may lack anything. */
export type ListingFields = { [Name in FieldName]?: Maybe<ValueOf<Name>> }

const namesIn = <Name extends FieldName>(fields: Record<Name, unknown>) => Object.keys(fields) as Name[]

export const FIELD_NAMES = namesIn(FIELDS)

export const NAMES_BY_TYPE = {
  equipment: namesIn({ ...SHARED_FIELDS, ...GEAR_FIELDS }),
  location: namesIn({ ...SHARED_FIELDS, ...STUDIO_FIELDS }),
}

export const declarationOf = (name: FieldName): Declaration => FIELDS[name]

export const namesInSection = (type: ListingType, section: Section): FieldName[] =>
  NAMES_BY_TYPE[type].filter((name) => declarationOf(name).section === section)

export const isPlain = <Name extends FieldName>(name: Name): name is Name & PlainName =>
  FIELDS[name].kind in EMPTY

export const isPublicPlain = <Name extends FieldName>(
  name: Name,
): name is Name & Exclude<PlainName, NameWith<{ isPrivate: true }>> =>
  isPlain(name) && !declarationOf(name).isPrivate

export const byName = <Name extends string, Value>(names: readonly Name[], valueOf: (name: Name) => Value) =>
  Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>

/** As they are stored and shown: what is missing is empty, and no label is blank or repeated. */
export const filledIn = <Name extends PlainName>(names: readonly Name[], fields: ListingFields) =>
  byName(names, (name: PlainName) => {
    const value = fields[name] ?? EMPTY[FIELDS[name].kind]
    return Array.isArray(value) ? [...new Set(value)].filter(Boolean) : value
  }) as Values<Name>
