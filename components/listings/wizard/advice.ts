import type { ListingType } from '@/lib/listings/listing'
import type { Section } from '@/lib/listings/steps'

export const TYPE_ADVICE = [
  'Equipment is anything a renter collects and brings back. A location is a space they come to.',
  'Make one listing for each item or kit that you would rent out by itself.',
  'Have a photo or two ready. What you type is kept in this browser, so you can stop and come back.',
]

const SHARED: Record<Section, string[]> = {
  title: [
    'Lead with the brand and model, because that is what renters search for.',
    'Mention the one extra that matters most, such as a lens or a second battery.',
    'Leave out the price, the suburb and contact details.',
  ],
  category: [
    'For a kit, choose the category of its main item.',
    'Narrowing it down helps renters who are browsing for one kind of thing.',
    'If nothing fits, choose Other. Renters still find it by its name.',
  ],
  equipment: [
    'Quantity is how many identical units you can rent out at the same time.',
    'List every battery, card and cable as a kit item. It is your checklist at the return.',
    'Describe scratches and quirks now, so that nobody argues about them later.',
  ],
  space: [
    'Measure to the lowest beam or grid, since that is what limits a light stand.',
    'Say which way the windows face and when the light is best.',
    'Use the house rules for noise, smoke machines, animals and cleaning up.',
  ],
  features: [
    'Choose only what is included in the daily price.',
    'Crews carry heavy cases, so mention stairs, lifts and loading doors.',
    'If something is missing from a list, add your own.',
  ],
  price: [
    'Search for similar listings nearby to see what other owners ask.',
    'Longer rentals are discounted for you, so set the price for a single day.',
    'Claims for damage or late days are paid from the deposit and cannot exceed it.',
  ],
  photos: [
    'Shoot in soft daylight against a plain background, in landscape.',
    'Show everything in the kit, and any wear up close.',
    'Use the star to choose the cover and the arrows to change the order.',
  ],
  location: [
    'Type a suburb or postcode, then choose it from the list.',
    'The address and hours reach a renter only once you accept their request.',
    'Include what they need to find you, such as a unit number or the side gate.',
  ],
  dates: [
    'Choose a day to block it, and choose it again to open it.',
    'Days that are rented out are taken care of for you.',
    'If you turn off weekends, a rental can still run across one.',
  ],
}

const FOR_STUDIOS: Partial<Record<Section, string[]>> = {
  title: [
    'Say what kind of space it is, and what sets it apart.',
    'Use the words a renter would search for, such as cyclorama, daylight or podcast.',
    'Leave out the price and contact details.',
  ],
  category: [
    'Choose by the kind of shoot that the space suits best.',
    'If nothing fits, choose Other. Renters still find it by its name.',
  ],
  photos: [
    'Start with a wide, level view of the main shooting area.',
    'Show the light at its best, then the make-up area and the way in.',
    'Use the star to choose the cover and the arrows to change the order.',
  ],
}

export const adviceFor = (type: ListingType, section: Section) =>
  (type === 'location' && FOR_STUDIOS[section]) || SHARED[section]
