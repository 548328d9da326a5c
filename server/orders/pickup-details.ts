import { foldText } from '@/lib/text/fold-text'

interface Pickup {
  pickupAddress: string
  pickupHours: string
  suburb: string
}

const KIND_OF_STREET =
  /^ (?:st|street|rd|road|ave?|avenue|pde|parade|dr|drive|ln|lane|pl|place|tce|terrace|cres|crescent|ct|court|blvd|boulevard|hwy|highway|way)\b/

/** "12 Fitzroy St" names a street, and there is more than one Fitzroy Street. */
function namesSuburb(address: string, suburb: string) {
  const [, ...afterEachMention] = foldText(address).split(foldText(suburb))
  return afterEachMention.some((rest) => !KIND_OF_STREET.test(rest))
}

/** Most owners give a street alone, and some add the suburb themselves. */
export const pickupAddressOf = ({ pickupAddress, suburb }: Omit<Pickup, 'pickupHours'>) =>
  !pickupAddress || namesSuburb(pickupAddress, suburb) ? pickupAddress : `${pickupAddress}, ${suburb}`

/** Listings of one owner may be kept in different places, or have different hours. */
export function pickupOf(lines: Pickup[]) {
  const distinct = (texts: string[]) => [...new Set(texts.filter(Boolean))].join('; ') || null
  return {
    pickup_address: distinct(lines.map(pickupAddressOf)),
    pickup_hours: distinct(lines.map((line) => line.pickupHours)),
  }
}
