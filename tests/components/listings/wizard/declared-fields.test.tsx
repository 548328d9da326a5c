import { screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { FIELDS, isPlain, namesInSection } from '@/lib/listings/declarations'
import { LISTING_TYPES } from '@/lib/listings/listing'
import { STEPS } from '@/lib/listings/steps'
import { renderStep } from './render-step'

const ROLES = { flag: 'switch', labels: 'group' }

/** Gear and studios word these differently. */
const REWORDED = { pickup_address: /address \(optional\)/, pickup_hours: /hours \(optional\)/ }

const steps = LISTING_TYPES.flatMap((type) =>
  STEPS[type].map(({ section }, index) => ({
    type,
    section,
    step: index + 2,
    names: namesInSection(type, section).filter(isPlain),
  })),
).filter(({ names }) => names.length > 0)

it.each(steps)('draws each plain field of $type’s $section step once', ({ type, step, names }) => {
  renderStep(step, { type, values: { is_deposit: true, suburb_only: true } })
  for (const name of names) {
    const { kind, label, input } = FIELDS[name]
    const wording = REWORDED[name] ?? input?.label ?? label
    const controls =
      kind in ROLES
        ? screen.queryAllByRole(ROLES[kind], { name: wording })
        : screen.queryAllByLabelText(wording, { selector: 'input, textarea' })
    expect(controls, name).toHaveLength(1)
  }
})
