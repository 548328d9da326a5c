import { screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { Interventions } from '@/components/admin/order/interventions'
import { OrderStanding } from '@/components/admin/order/order-standing'
import { SettleDispute } from '@/components/admin/order/settle-dispute'
import { answer, PROFILE, renderApp } from '../../support/render-app'
import { claim, money, operatorOrder, order, RENTAL_ID } from '../../support/rental-fixtures'

const disputed = (fields = {}) =>
  operatorOrder({
    status: 'Disputed',
    money: money({ charged: 60_500, deposit_held: 50_000 }),
    ...fields,
  })

async function openSettleForm(subject) {
  const { user } = renderApp(<SettleDispute order={subject} />, { profile: PROFILE })
  await user.click(screen.getByRole('button', { name: 'Settle the dispute' }))
  return user
}

describe('the settle form', () => {
  it('goes to the first field at fault, and sends nothing', async () => {
    const sent = answer(`POST /api/admin/orders/${RENTAL_ID}/settle`, operatorOrder())
    const user = await openSettleForm(disputed())
    const send = () => user.click(screen.getByRole('button', { name: 'Settle and send the money' }))
    await send()
    expect(screen.getByRole('radiogroup')).toHaveAccessibleDescription('Choose what happens to the order')
    await user.click(screen.getByRole('radio', { name: 'Complete' }))
    await send()
    expect(screen.getByLabelText('Reason')).toHaveFocus()

    const award = screen.getByLabelText('To the owner, from the deposit')
    await user.type(award, '501')
    await send()
    expect(award).toHaveFocus()
    expect(sent).toEqual([])
  })

  it('chooses nothing for the operator, and says who gets what under each choice', async () => {
    const sent = answer(`POST /api/admin/orders/${RENTAL_ID}/settle`, operatorOrder())
    const user = await openSettleForm(disputed({ is_gear_out: true }))
    expect(screen.getByRole('dialog')).toHaveTextContent('Not yet returned')
    expect(screen.queryByRole('radio', { checked: true })).toBeNull()

    await user.type(screen.getByLabelText('To the owner, from the deposit'), '120')
    for (const [name, description] of [
      ['Resume', /The renter gets nothing and the owner \$120\.00\. \$485\.00 stays held/],
      ['Complete', /The renter gets \$380\.00 and the owner \$220\.00/],
      ['Cancel', /The renter gets \$485\.00 and the owner \$120\.00/],
    ]) {
      expect(screen.getByRole('radio', { name })).toHaveAccessibleDescription(description)
    }
    await user.click(screen.getByRole('radio', { name: 'Resume' }))
    await user.type(screen.getByLabelText('Reason'), 'The screen is cracked')
    await user.click(screen.getByRole('button', { name: 'Settle and send the money' }))
    await waitFor(() =>
      expect(sent).toMatchObject([{ outcome: 'Resumed', shown: { to_renter: 0, to_owner: 12_000 } }]),
    )

    await user.click(await screen.findByRole('button', { name: 'Settle the dispute' }))
    expect(screen.getByLabelText('To the owner, from the deposit')).toHaveValue('')
  })

  it('warns that the gear is overdue', async () => {
    await openSettleForm(
      disputed({ is_gear_out: true, is_overdue: true, late_days: 8, suggested_late_charge: 80_000 }),
    )
    expect(screen.getByRole('dialog')).toHaveTextContent(/8 days overdue, which comes to .*\$800\.00/)
  })
})

it('cancelling says that the gear is out, and that the owner’s claim would get nothing', async () => {
  const subject = disputed({ is_gear_out: true, claims: [claim()], operator_actions: ['cancel'] })
  const { user } = renderApp(<Interventions order={subject} />, { profile: PROFILE })
  await user.click(screen.getByRole('button', { name: 'Cancel and refund' }))
  expect(screen.getByRole('dialog')).toHaveTextContent(/gets nothing for their open claim.*Not yet returned/)
})

it("an order's card dispute says when its evidence is due", () => {
  const cardDispute = {
    ...{ id: 'a', kind: 'chargeback', amount: 60_500, currency: 'usd', summary: 'Disputed.' },
    ...{ actions: ['retry'], respond_by: '2027-03-15T01:00:00.000Z' },
  }
  renderApp(<OrderStanding order={order()} moneyCases={[cardDispute]} isOwn={false} />, { profile: PROFILE })
  expect(screen.getByText(/Evidence is due by/)).toHaveTextContent('15 Mar 2027')
})
