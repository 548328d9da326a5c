import { LIMITS } from '@/lib/site/limits'
import {
  atMostItems,
  description,
  isBlank,
  publicLine,
  required,
  requiredLine,
  requiredNumber,
  wholeNumber,
  type Verdict,
} from './field-checks'
import { CONDITIONS, type EquipmentFields, type KitItem } from './fields'
import {
  blockedDaysPage,
  categoryPage,
  locationPage,
  photosPage,
  pricePage,
  titlePage,
  type Page,
} from './shared-pages'

const kitItem = ({ name, quantity }: KitItem): Verdict[] => [
  ...wholeNumber('The quantity of a kit item', quantity),
  { unpublishable: (isBlank(name) || !quantity) && 'Kit Items each need a name and a quantity' },
  ...publicLine('Kit Items', name),
]

const infoPage = ({
  brand,
  model,
  quantity,
  condition,
  kit,
  details,
  replacement_value,
}: EquipmentFields): Page => [
  { field: 'brand', label: 'Brand', verdicts: requiredLine('Brand', brand) },
  { field: 'model', label: 'Model', verdicts: requiredLine('Model', model) },
  { field: 'quantity', label: 'Quantity', verdicts: requiredNumber('Quantity', quantity) },
  {
    field: 'condition',
    label: 'Condition',
    verdicts: [required('Condition', !condition || !CONDITIONS.includes(condition))],
  },
  {
    field: 'kit',
    label: 'Kit Items',
    verdicts: [atMostItems('kit items', kit, LIMITS.listItems), ...(kit ?? []).flatMap(kitItem)],
  },
  { field: 'details', label: 'Equipment details', verdicts: description('Equipment details', details) },
  {
    field: 'replacement_value',
    label: 'Replacement Value',
    verdicts: requiredNumber('Replacement value', replacement_value),
  },
]

export const equipmentPages = (fields: EquipmentFields): Page[] =>
  [titlePage, categoryPage, infoPage, pricePage, photosPage, locationPage, blockedDaysPage].map((page) =>
    page(fields),
  )
