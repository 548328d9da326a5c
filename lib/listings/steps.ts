import { routes } from '@/lib/routes/routes'
import { LISTING_TYPES, type ListingType } from './listing'

/** Each is one group of fields, whichever frame shows it. */
export type Section =
  'title' | 'category' | 'equipment' | 'space' | 'features' | 'price' | 'photos' | 'location' | 'dates'

export const SECTION_NAMES: Record<Section, string> = {
  title: 'Title',
  category: 'Category',
  equipment: 'Details',
  space: 'Details',
  features: 'Features',
  price: 'Price',
  photos: 'Photos',
  location: 'Location',
  dates: 'Availability',
}

type Step = { section: Section; title: string; subtitle: string }

export const TYPE_CHOICE_TITLE = 'What do you want to rent out?'

const TITLE: Step = {
  section: 'title',
  title: 'What is your listing?',
  subtitle: 'Give it the name that a renter would search for.',
}

const PRICE: Step = {
  section: 'price',
  title: 'What is the daily rental price?',
  subtitle: 'Set one price. Weekly and monthly discounts follow from it.',
}

const DATES: Step = {
  section: 'dates',
  title: 'Set blocked dates',
  subtitle: 'Mark any days when it is not for rent, or leave them all open.',
}

const CATEGORY_SUBTITLE = 'Choose the closest match, so that renters find it when they browse.'
const PHOTOS_SUBTITLE = 'One is enough to publish. The first is the cover.'

/** In the order of the draft's pages. */
export const STEPS: Record<ListingType, Step[]> = {
  equipment: [
    TITLE,
    { section: 'category', title: 'What type of equipment do you have?', subtitle: CATEGORY_SUBTITLE },
    {
      section: 'equipment',
      title: 'Info about your equipment',
      subtitle: 'Tell renters exactly what they will pick up.',
    },
    PRICE,
    { section: 'photos', title: 'Upload photos of your equipment', subtitle: PHOTOS_SUBTITLE },
    {
      section: 'location',
      title: 'Suburb to collect & return this listing',
      subtitle: 'Renters see only the suburb until you accept their request.',
    },
    DATES,
  ],
  location: [
    TITLE,
    { section: 'category', title: 'What type of location do you have?', subtitle: CATEGORY_SUBTITLE },
    {
      section: 'space',
      title: 'Info about your space',
      subtitle: 'Help renters work out whether their shoot will fit.',
    },
    {
      section: 'features',
      title: 'What features are available?',
      subtitle: 'Choose everything that comes with the booking.',
    },
    PRICE,
    { section: 'photos', title: 'Upload photos of your space', subtitle: PHOTOS_SUBTITLE },
    {
      section: 'location',
      title: 'Where is your space located?',
      subtitle: 'The street address stays private until you accept a request.',
    },
    DATES,
  ],
}

export const FIRST_PAGE = 1

export const lastPageOf = (type: ListingType) => STEPS[type].length

/** The type choice is step 1 in routes, so page 1 is `step-2`. Before page 1 comes the type choice. */
export const pagePath = (type: ListingType, page: number) =>
  page < FIRST_PAGE ? routes.addNew : routes.addNewStep(type, page + 1)

/** Opens the page with its errors showing. */
export const pagePathWithErrors = (type: ListingType, page: number) =>
  `${pagePath(type, page)}?startValidation=true`

/** Reads a route segment such as `step-2`. */
export const findStep = (type: ListingType, segment: string) =>
  STEPS[type]
    .map((step, index) => ({ ...step, page: index + FIRST_PAGE }))
    .find(({ page }) => segment === `step-${page + 1}`)

export type NumberedStep = NonNullable<ReturnType<typeof findStep>>

export const findType = (segment: string) => LISTING_TYPES.find((type) => type === segment)
