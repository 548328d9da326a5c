import { screen, within } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { CheckoutTerms } from '@/components/checkout/checkout-terms'
import { InsuranceCard } from '@/components/orders/insurance/insurance-card'
import { TransitionButtons } from '@/components/orders/transitions/transition-buttons'
import { PROFILE, renderApp } from '../../support/render-app'
import { cartGroup, lending, order, RENTAL_ID } from '../../support/rental-fixtures'

const insurance = {
  insurer: 'Wattle Mutual',
  expires_on: '17/09/2027',
  certificate_url: `/api/orders/${RENTAL_ID}/certificate`,
  certificate_format: 'pdf',
  since_request: null,
}

const show = (element) => renderApp(element, { profile: PROFILE })

describe('an owner', () => {
  it('sees the policy in the dialog that accepts, and what the renter has since done to it', async () => {
    const { user } = show(
      <TransitionButtons order={lending({ insurance: { ...insurance, since_request: 'removed' } })} />,
    )
    await user.click(screen.getByRole('button', { name: 'Accept' }))

    const policy = within(screen.getByRole('dialog')).getByRole('region', { name: 'The renter’s insurance' })
    expect(policy).toHaveTextContent(
      /Wattle Mutual.*17 Sep.* 2027.*has removed this policy since the request/,
    )
    expect(within(policy).getByRole('button', { name: 'Download certificate' })).toBeVisible()
  })

  it.each([
    ['10/03/2027', 0],
    ['11/03/2027', 1],
  ])('is warned only when the return day, %s, is past the last day of cover', (end_date, warnings) => {
    show(
      <InsuranceCard order={lending({ end_date, insurance: { ...insurance, expires_on: '10/03/2027' } })} />,
    )
    expect(screen.queryAllByText('This policy expires before the return day.')).toHaveLength(warnings)
  })
})

describe('a renter', () => {
  it.each([
    [true, 1],
    [false, 0],
  ])(
    'is told before paying exactly when the owner requires insurance: %s',
    (requires_insured_renters, terms) => {
      const group = cartGroup()
      show(<CheckoutTerms group={{ ...group, lessor: { ...group.lessor, requires_insured_renters } }} />)
      expect(screen.queryAllByRole('heading', { name: /will see your insurance/ })).toHaveLength(terms)
    },
  )

  it('sees on the order what its owner sees, and for how long', () => {
    show(<InsuranceCard order={order({ insurance })} />)
    expect(screen.getByRole('region', { name: 'Your insurance' })).toHaveTextContent(
      /Wattle Mutual.*can see this until the order falls through, or 30 days after it is complete/,
    )
  })
})
