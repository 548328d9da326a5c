import {
  FIELDS,
  isPlain,
  NAMES_BY_TYPE,
  type FieldName,
  type PlainName,
  type ValueOf,
} from '@/lib/listings/declarations'
import type { ListingType } from '@/lib/listings/listing'
import type { Listing } from './listing'

type StoredName = Exclude<PlainName, 'brand'>

type ColumnOf<Value> = {
  [Column in keyof Listing]: Listing[Column] extends Value ? Column : never
}[keyof Listing]

/** This does not compile while a field names no column of the table, or one that holds another type. */
const STORED: { [Name in StoredName]: { column: ColumnOf<ValueOf<Name>> } } = FIELDS

export const columnOf = (name: StoredName) => STORED[name].column

const isStored = (name: FieldName): name is StoredName => isPlain(name) && name !== 'brand'

/** The fields that each have a column, and go into it as they are. */
export const storedNames = (type: ListingType) => NAMES_BY_TYPE[type].filter(isStored)
