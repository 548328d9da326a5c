import { DraftProvider } from '@/components/listings/wizard/draft-provider'
import { WizardStep } from '@/components/listings/wizard/wizard-step'
import { AlertHost } from '@/components/shell/alert-host'
import { readDraft, writeDraft } from '@/lib/listings/drafts/draft-storage'
import { findStep } from '@/lib/listings/steps'
import { COVER_ID, photo } from '../../../support/listing-fixtures'
import { answer, PROFILE, renderApp } from '../../../support/render-app'

const category = (id, title, children = []) => ({ id, slug: title, title, icon: 'package', children })

export const CATEGORIES = [
  category(10, 'Cameras', [category(11, 'Mirrorless cameras')]),
  category(0, 'Other'),
]

export { photo }

export const CAMERA = {
  name: 'Sony A7 IV',
  category_id: 11,
  brand: 'Sony',
  model: 'A7 IV',
  quantity: 1,
  condition: 'good',
  details: 'A full-frame body with two batteries and a charger.',
  replacement_value: 3500,
  price: 100,
  photos: [photo(COVER_ID)],
  location: { suburb: 'Darwin', post_code: '0800', coords: { lat: -12.46, long: 130.84 } },
}

export const storedDraft = (type = 'equipment') => readDraft({ memberId: PROFILE.id, type })

/** `step` is the number in the route. Without `values`, the stored draft is left as it is. */
export function renderStep(step, { type = 'equipment', values, status = 2, query = '' } = {}) {
  answer('GET /api/settings/listing/today', { today: '07/03/2027' })
  if (values) writeDraft({ memberId: PROFILE.id, type }, { values, currentPage: 1 })
  return renderApp(
    <DraftProvider memberId={PROFILE.id} type={type} categories={CATEGORIES} today="2027-03-08">
      <WizardStep {...findStep(type, `step-${step}`)} />
      <AlertHost />
    </DraftProvider>,
    {
      profile: { ...PROFILE, status, is_stripe_verified: status === 2 },
      path: `/add-new/${type}/step-${step}${query}`,
    },
  )
}
