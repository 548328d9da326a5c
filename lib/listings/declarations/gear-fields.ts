import {
  DESCRIPTION_HINT,
  MIN_DESCRIPTION_LENGTH,
  type Declarations,
  type SharedSection,
} from './declaration'

const NAMING_ADVICE = 'Such as Sony and FX3.'

export const GEAR_FIELDS = {
  // It has no column, because brands are a table of their own.
  brand: {
    kind: 'line',
    section: 'equipment',
    label: 'Brand',
    isRequired: true,
    sheet: { headings: ['Brand', 'Make', 'Manufacturer'], advice: NAMING_ADVICE },
  },
  model: {
    kind: 'line',
    section: 'equipment',
    label: 'Model',
    column: 'model',
    isRequired: true,
    sheet: { headings: ['Model'], advice: NAMING_ADVICE },
  },
  quantity: {
    kind: 'count',
    section: 'equipment',
    label: 'Quantity',
    column: 'quantity',
    isRequired: true,
    initial: 1,
    sheet: { headings: ['Quantity', 'Qty', 'Units', 'Stock'], advice: 'How many you can rent out at once.' },
  },
  condition: { kind: 'condition', section: 'equipment', label: 'Condition' },
  kit: { kind: 'kit', section: 'equipment', label: 'Kit Items' },
  details: {
    kind: 'paragraphs',
    section: 'equipment',
    label: 'Equipment details',
    column: 'description',
    isRequired: true,
    input: { rows: 4, hint: `What it is good for, and any marks or quirks. ${DESCRIPTION_HINT}` },
    sheet: {
      headings: ['Details', 'Description', 'Equipment details'],
      advice: `At least ${MIN_DESCRIPTION_LENGTH} characters, without contact details.`,
    },
  },
  replacement_value: {
    kind: 'dollars',
    section: 'equipment',
    label: 'Replacement Value',
    subject: 'Replacement value',
    column: 'replacementValue',
    isRequired: true,
    input: { hint: 'What it would cost to replace today.' },
    sheet: { headings: ['Replacement value', 'Replacement cost', 'Replacement'], advice: 'Whole dollars.' },
  },
} as const satisfies Declarations<SharedSection | 'equipment'>
