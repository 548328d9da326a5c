import type { Point } from '@/lib/places/distance'

/** A row of Matthew Proctor's postcode list. */
export interface PostcodeRow {
  postcode: string
  locality: string
  state: string
  type: string
  status: string
  Lat_precise: number
  Long_precise: number
}

const MAIL_ONLY_TYPES = ['LVR', 'Post Office Boxes']
const MAIL_ONLY_NAME = / (DC|BC|MC|LPO|GPO|PO|MAIL CENTRE|DELIVERY CENTRE)$/i
const STREET_POSTCODES = [
  { from: 800, to: 899 },
  { from: 2000, to: 5799 },
  { from: 6000, to: 6799 },
  { from: 7000, to: 7799 },
]

/** From the Cocos Islands to Norfolk Island, and from the Torres Strait to Macquarie Island. */
const isInAustralia = ({ lat, long }: Point) => lat > -55 && lat < -9 && long > 96 && long < 169

export const pointOf = (row: PostcodeRow): Point => ({
  lat: Number(row.Lat_precise),
  long: Number(row.Long_precise),
})

export const isRealPlace = (row: PostcodeRow) =>
  !MAIL_ONLY_TYPES.includes(row.type) &&
  !row.status.startsWith('Removed') &&
  STREET_POSTCODES.some(({ from, to }) => Number(row.postcode) >= from && Number(row.postcode) <= to) &&
  !MAIL_ONLY_NAME.test(row.locality.trim()) &&
  isInAustralia(pointOf(row))

const upper = (text: string) => text.toUpperCase()

export const titleCase = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/(?<=^|[ (-]|\b[od]'|\bmc)[a-z]/g, upper)
    .replace(/(?<=[ -])(Of|On|The|And|Upon)(?=[ -])|(?<=-)(Le|O|Y|A)(?=-)/g, (word) => word.toLowerCase())
    .replace(/\b(Hmas|Raaf|Unsw|Se)\b/g, upper)

const STATE_ZONES: Record<string, string> = {
  ACT: 'Australia/Sydney',
  NSW: 'Australia/Sydney',
  NT: 'Australia/Darwin',
  QLD: 'Australia/Brisbane',
  SA: 'Australia/Adelaide',
  TAS: 'Australia/Hobart',
  VIC: 'Australia/Melbourne',
  WA: 'Australia/Perth',
}

const ISLAND_ZONES: Record<string, string> = {
  2898: 'Australia/Lord_Howe',
  2899: 'Pacific/Norfolk',
  6798: 'Indian/Christmas',
  6799: 'Indian/Cocos',
}

export function timeZoneOf({ name, state, postCode }: { name: string; state: string; postCode: string }) {
  if (state === 'NSW' && /Broken Hill|^Silverton$/.test(name)) return 'Australia/Broken_Hill'
  if (state === 'WA' && /^(Eucla|Madura|Mundrabilla|Cocklebiddy)$/.test(name)) return 'Australia/Eucla'

  const zone = ISLAND_ZONES[postCode] ?? STATE_ZONES[state]
  if (!zone) throw new Error(`${name} is in an unknown state: ${state}`)
  return zone
}
