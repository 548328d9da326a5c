import { LIMITS } from '@/lib/site/limits'
import {
  atMostCharacters,
  atMostItems,
  description,
  inNumberRange,
  noContactDetails,
  publicLine,
  required,
  requiredNumber,
  type Verdict,
} from './field-checks'
import type { StudioFields } from './fields'
import {
  blockedDaysPage,
  categoryPage,
  locationPage,
  photosPage,
  pricePage,
  titlePage,
  type Page,
} from './shared-pages'

/** Unlike a count, it may have decimals. */
const measurement = (subject: string, value: number | null | undefined): Verdict[] => [
  inNumberRange(subject, value),
  required(subject, !value),
]

const featureList = (subject: string, features: readonly string[] | null | undefined): Verdict[] => [
  atMostItems(`entries under ${subject}`, features, LIMITS.listItems),
  ...(features ?? []).flatMap((feature) => publicLine(subject, feature)),
]

const infoPage = ({
  height,
  floor_space,
  space,
  overview,
  parking,
  floor_plan,
  house_rules,
}: StudioFields): Page => [
  {
    field: 'height',
    label: 'Ceiling height',
    verdicts: measurement('Ceiling height', height),
  },
  { field: 'floor_space', label: 'Floor space', verdicts: measurement('Floor space', floor_space) },
  { field: 'space', label: 'Number of people', verdicts: requiredNumber('Floor capacity', space) },
  { field: 'overview', label: 'Ceiling overview', verdicts: description('Overview', overview) },
  {
    field: 'parking',
    label: 'Parking notes',
    verdicts: [
      atMostCharacters('Parking notes', parking, LIMITS.detailsLength),
      noContactDetails('Parking notes', parking, 'Parking notes contains URLs or contact details'),
    ],
  },
  { field: 'floor_plan', label: 'Floor plan', verdicts: featureList('Floor plan', floor_plan) },
  {
    field: 'house_rules',
    label: 'House rules',
    verdicts: [
      atMostCharacters('House rules', house_rules, LIMITS.detailsLength),
      noContactDetails('House rules', house_rules),
    ],
  },
]

const featuresPage = ({ amenties, specialist, access }: StudioFields): Page => [
  { field: 'amenties', label: 'Amenities', verdicts: featureList('Amenities', amenties) },
  {
    field: 'specialist',
    label: 'Specialist features',
    verdicts: featureList('Specialist features', specialist),
  },
  { field: 'access', label: 'Access', verdicts: featureList('Access', access) },
]

export const studioPages = (fields: StudioFields): Page[] =>
  [titlePage, categoryPage, infoPage, featuresPage, pricePage, photosPage, locationPage, blockedDaysPage].map(
    (page) => page(fields),
  )
