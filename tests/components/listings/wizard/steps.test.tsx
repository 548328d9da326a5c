import { screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { TypeChoice } from '@/components/listings/wizard/type-choice'
import { answer, PROFILE, renderApp } from '../../../support/render-app'
import { CAMERA, renderStep, storedDraft } from './render-step'

const button = (name) => screen.getByRole('button', { name })
const textbox = (name) => screen.getByRole('textbox', { name })

describe('the wizard’s steps', () => {
  it('counts from the title, and moves on only once it is given', async () => {
    const { user, router } = renderStep(2)
    expect(screen.getByText('Step 1/7')).toBeVisible()
    expect(screen.queryByRole('button', { name: 'Save as draft' })).toBeNull()

    await user.click(button('Next step'))
    expect(await screen.findByText('Title is required')).toBeVisible()
    await waitFor(() => expect(textbox('Listing name')).toHaveFocus())
    expect(router.push).not.toHaveBeenCalled()

    await user.keyboard('RØDE NTG5')
    expect(screen.queryByText('Title is required')).toBeNull()
    await user.click(button('Next step'))
    expect(router.push).toHaveBeenCalledWith('/add-new/equipment/step-3')
  })

  it('keeps what was typed, and offers to continue from that page', async () => {
    const first = renderStep(4, { values: { name: 'Sony A7 IV' } })
    await first.user.type(screen.getByRole('combobox', { name: 'Brand' }), 'Sony')
    first.unmount()

    const second = renderStep(4)
    expect(screen.getByRole('combobox', { name: 'Brand' })).toHaveValue('Sony')
    second.unmount()

    renderApp(<TypeChoice memberId={PROFILE.id} />, { profile: PROFILE })
    expect(screen.getByRole('link', { name: 'Continue' })).toHaveAttribute(
      'href',
      '/add-new/equipment/step-4',
    )
  })

  it('validates on arrival with startValidation, and focuses the first error', async () => {
    renderStep(4, { values: { ...CAMERA, model: '', details: 'Short' }, query: '?startValidation=true' })
    expect(
      await screen.findByText('The minimum length of the character Equipment details is 30'),
    ).toBeVisible()
    await waitFor(() => expect(screen.getByRole('combobox', { name: 'Model' })).toHaveFocus())
  })

  it('accepts Other, whose id is 0', async () => {
    const { user, router } = renderStep(3)
    await user.click(screen.getByRole('radio', { name: 'Other' }))
    await user.click(button('Next step'))
    expect(storedDraft().values.category_id).toBe(0)
    expect(router.push).toHaveBeenCalledWith('/add-new/equipment/step-4')
  })

  it('shows what the renter pays and the owner earns', async () => {
    const { user } = renderStep(5)
    await user.type(textbox('Price'), '100')
    expect(screen.getByRole('row', { name: /^Day/ })).toHaveTextContent('$105$100')
    expect(screen.getByRole('row', { name: /^Week/ })).toHaveTextContent('$420$400')
    expect(screen.getByRole('row', { name: /^Month/ })).toHaveTextContent('$1,260$1,200')
  })

  it('shows what a deposit costs its owner as it is typed', async () => {
    const { user } = renderStep(5)
    await user.type(textbox('Price'), '200')
    await user.click(screen.getByRole('switch', { name: 'Ask for a deposit' }))
    await user.type(textbox('Deposit'), '500')
    expect(textbox('Deposit')).toHaveAccessibleDescription(/1\.7%, taken from your rent: \$8\.50 a rental/)
    expect(screen.getByRole('row', { name: /^Day/ })).toHaveTextContent('$210$191.50')
  })

  it('takes no more for a deposit than the rent, in the hint as in the table', () => {
    renderStep(5, { values: { price: 10, is_deposit: true, deposit: 1000 } })
    expect(textbox('Deposit')).toHaveAccessibleDescription(
      /\$10\.00 for one shoot day, and never more than the rent/,
    )
    expect(screen.getByRole('row', { name: /^Day/ })).toHaveTextContent('$11$0.00')
    expect(screen.getByRole('row', { name: /^Week/ })).toHaveTextContent('$42$23.00')
  })

  it('marks an empty suburb silently, and asks for a typed one to be picked', async () => {
    answer('POST /api/search-pcode', { data: {} })
    const { user } = renderStep(7)
    const suburb = screen.getByRole('combobox', { name: 'Suburb' })
    await user.click(button('Next step'))
    await waitFor(() => expect(suburb).toBeInvalid())
    expect(screen.queryByText(/saburb/)).toBeNull()

    await user.type(suburb, 'Nowhere')
    expect(screen.getByText('You have to choose one saburb from the list')).toBeVisible()
  })

  it('takes a studio’s decimals and its owner’s own features', async () => {
    const { user } = renderStep(4, { type: 'location' })
    expect(screen.getByText('Step 3/8')).toBeVisible()
    await user.type(textbox('Ceiling height'), '3.05')
    await user.type(textbox(/^Add your own/), 'Roof deck{Enter}')
    expect(storedDraft('location').values).toMatchObject({ height: 3.05, floor_plan: ['Roof deck'] })
  })

  it('needs a title to preview', async () => {
    const { user, router } = renderStep(4)
    await user.click(button('Preview'))
    expect(await screen.findByText('Add information to the required fields: Title')).toBeVisible()
    expect(router.push).toHaveBeenCalledWith('/add-new/equipment/step-2?startValidation=true')
  })
})
