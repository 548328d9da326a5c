import { cleanup, screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, it } from 'vitest'
import { CompletionForm } from '@/components/accounts/entry/completion-form'
import { DetailsCard } from '@/components/accounts/settings/details-card'
import { PolicyCard } from '@/components/accounts/settings/policy-card'
import { RequirementsCard } from '@/components/accounts/settings/requirements-card'
import { StudentDiscountCard } from '@/components/accounts/settings/student-discount-card'
import { ReasonAction } from '@/components/admin/actions/reason-action'
import { BannerForm } from '@/components/admin/content/banner-form'
import { SettleDispute } from '@/components/admin/order/settle-dispute'
import { ReportPopup } from '@/components/admin/reports/report-popup'
import { PreferencesCard } from '@/components/checkout/preferences-card'
import { OrderPage } from '@/components/orders/page/order-page'
import { PayoutPopup } from '@/components/payments/payouts/payout-popup'
import { ReviewForm } from '@/components/reviews/review-form'
import { usePreferences } from '@/hooks/checkout/use-preferences'
import { network } from '../../support/network'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import { cartGroup, claim, lending, operatorOrder, order, RENTAL_ID } from '../../support/rental-fixtures'

const UNVERIFIED = { ...PROFILE, is_stripe_verified: false }
const CARLTON = { suburb: 'Carlton', post_code: '3053', coords: { lat: -37.8, long: 144.97 } }
const PHOTO = { id: RENTAL_ID, url: '/media/photo', width: 4, height: 3 }

function Preferences() {
  const group = cartGroup()
  return <PreferencesCard group={group} preferences={usePreferences(group)} disabled={false} />
}

/** `kept` is what the first release wrote to the tab's storage. `shown` is each field's value, by its label. */
const DRAFTS = {
  'a sign-up': {
    kept: { 'sign-up': { first_name: 'Zo', phone: '+61491570156', location: CARLTON } },
    page: <CompletionForm profile={PROFILE} />,
    shown: {
      'First name': 'Zo',
      'Last name': 'Nguyễn',
      'Phone number': '+61491570156',
      Suburb: 'Carlton 3053',
    },
  },
  'a member’s details': {
    kept: { 'profile-details': { last_name: 'Tran', location: null } },
    page: <DetailsCard profile={UNVERIFIED} />,
    shown: { 'First name': 'Zoë', 'Last name': 'Tran', Suburb: '' },
  },
  'a policy': {
    kept: {
      'policy:is-open': true,
      policy: { insurer: 'Lens Mutual', policy_number: 'P1', expiresOn: '2028-01-31' },
    },
    page: <PolicyCard initialPolicy={null} today="2027-03-08" />,
    shown: { Insurer: 'Lens Mutual', 'Policy number': 'P1', 'Expiry date': '2028-01-31' },
  },
  requirements: {
    kept: { requirements: { requires_verified_renters: false, requires_insured_renters: true } },
    page: <RequirementsCard saved={{ requires_verified_renters: true, requires_insured_renters: false }} />,
    shown: { 'Verified renters only': false, 'Insured renters only': true },
  },
  'a student discount': {
    kept: { 'student-discount': { isOffered: true, percent: 15 } },
    page: <StudentDiscountCard saved={0} />,
    shown: { 'Offer a student discount': true, Discount: '15' },
  },
  'payout details': {
    kept: {
      'payout:undefined': {
        legal_name: 'Zoë Pty Ltd',
        date_of_birth: '01/02/1990',
        abn: '51',
        is_gst_registered: true,
      },
    },
    page: <PayoutPopup />,
    shown: {
      'Legal name': 'Zoë Pty Ltd',
      'Date of birth': '01/02/1990',
      'ABN (optional)': '51',
      'I am registered for GST': true,
    },
  },
  'a note at checkout': {
    kept: { [`checkout-note:${RENTAL_ID}`]: 'A wedding' },
    page: <Preferences />,
    shown: { 'Note to the owner': 'A wedding' },
  },
  'a cancellation': {
    kept: { [`${RENTAL_ID}:move`]: 'Rained out' },
    order: order(),
    button: 'Cancel request',
    shown: { 'Message to Mia T. (optional)': 'Rained out' },
  },
  'a date change': {
    kept: { [`${RENTAL_ID}:date-change`]: 'One more day?' },
    order: order({ status: 'Accepted', can_change_dates: true }),
    button: 'Change return date',
    shown: { 'Message to Mia T. (optional)': 'One more day?' },
  },
  'a handover': {
    kept: {
      [`${RENTAL_ID}:pickup:kit`]: ['7-0'],
      [`${RENTAL_ID}:pickup:serials`]: { 7: 'A1, B2' },
      [`${RENTAL_ID}:pickup:note`]: 'Scuffed',
      [`${RENTAL_ID}:pickup:photos`]: [PHOTO],
    },
    order: order({ status: 'Accepted', actions: [], open_handovers: ['pickup'] }),
    button: 'Record pickup',
    shown: {
      'Sony FX3': true,
      '2 × Battery': false,
      'Serial numbers (optional)': 'A1, B2',
      'Note (optional)': 'Scuffed',
    },
    photos: 1,
  },
  'a claim': {
    kept: {
      [`${RENTAL_ID}:claim:kind`]: 'late',
      [`${RENTAL_ID}:claim:amount`]: ['80.50'],
      [`${RENTAL_ID}:claim:reason`]: 'Two days late',
      [`${RENTAL_ID}:claim:photos`]: [PHOTO],
    },
    order: lending({
      status: 'Returned',
      actions: [],
      claim_options: { kinds: ['damage', 'late'], max_amount: 50_000 },
    }),
    button: 'Report a problem',
    shown: { 'What went wrong': 'late', Amount: '80.50', 'What happened': 'Two days late' },
    photos: 1,
  },
  'an answer to a claim': {
    kept: { 'claim:3:answer': 'It was like that', [`${RENTAL_ID}:claim:3:photos`]: [PHOTO] },
    order: order({ status: 'Disputed', actions: [], claims: [claim()] }),
    button: 'Reject',
    shown: { 'Message (optional)': 'It was like that' },
    photos: 1,
  },
  'a review': {
    kept: { [`${RENTAL_ID}:review:rating`]: 4, [`${RENTAL_ID}:review:text`]: 'Spotless' },
    page: <ReviewForm orderId={RENTAL_ID} />,
    shown: { '4 stars': true, 'Your review': 'Spotless' },
  },
  'a report': {
    kept: { 'report:listing:7': 'Not theirs' },
    page: <ReportPopup subject="listing" id={7} />,
    shown: { 'Details (optional)': 'Not theirs' },
  },
  'an operator’s reason': {
    kept: { 'console:Suspend?:7': 'Fraud' },
    page: <ReasonAction label="Suspend" title="Suspend?" subjectId={7} toldTo="Mia" />,
    button: 'Suspend',
    shown: { Reason: 'Fraud' },
  },
  'a settlement': {
    kept: {
      [`console:settle:${RENTAL_ID}`]: { outcome: 'Completed', owner: '120', renter: '', message: 'Fair' },
    },
    page: <SettleDispute order={operatorOrder({ status: 'Disputed' })} />,
    button: 'Settle the dispute',
    shown: { Complete: true, 'To the owner, from the deposit': '120', Reason: 'Fair' },
  },
  'a banner that another operator has since saved': {
    kept: { banner: { draft: { message: 'Mine', slug: 'news', is_shown: false, version: 1 } } },
    page: (
      <BannerForm
        banner={{ message: 'Theirs', slug: 'news', is_shown: true, version: 2 }}
        posts={[{ value: 'news', label: 'News' }]}
      />
    ),
    shown: { Message: 'Mine', 'Show the banner': false, 'Their version': undefined },
  },
}

const valueOf = (control) => (['checkbox', 'radio'].includes(control.type) ? control.checked : control.value)

it.each(Object.entries(DRAFTS))('opens %s whole, and again after a reload', async (_, draft) => {
  for (const [name, value] of Object.entries(draft.kept))
    sessionStorage.setItem(`unsent:1:${name}`, JSON.stringify({ value }))
  answer('GET /api/settings/insurance', null)
  if (draft.order) answer(`GET /api/rentals/by-order/${RENTAL_ID}`, [draft.order])
  answer('GET /api/products/7/availability', { today: '01/03/2027', unavailable_days: [] })
  refuse(`GET /api/orders/${RENTAL_ID}/cancellation`, 409, 'Too late')
  network.use(http.get('*/media/photo', () => new HttpResponse(null, { status: 404 })))

  for (let visit = 0; visit < 2; visit++) {
    const { user } = renderApp(draft.page ?? <OrderPage initialOrder={draft.order} />, { profile: PROFILE })
    if (draft.button) await user.click(screen.getByRole('button', { name: draft.button }))

    const shown = Object.keys(draft.shown).map((label) => [label, valueOf(screen.getByLabelText(label))])
    expect(Object.fromEntries(shown)).toEqual(draft.shown)
    expect(screen.queryAllByRole('button', { name: /^Remove photo/ })).toHaveLength(draft.photos ?? 0)
    cleanup()
  }
})
