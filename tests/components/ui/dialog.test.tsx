import { render, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { useState } from 'react'
import { describe, expect, it, vi } from 'vitest'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Dialog } from '@/components/ui/dialog'
import { Combobox } from '@/components/ui/fields/combobox'

function Opener(props) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <button onClick={() => setOpen(true)}>Open</button>
      <Dialog title="Log in" open={open} onClose={() => setOpen(false)} {...props} />
    </>
  )
}

async function openDialog(props) {
  render(<Opener {...props} />)
  await userEvent.click(screen.getByRole('button', { name: 'Open' }))
  return screen.getByRole('dialog', { name: 'Log in' })
}

describe('Dialog', () => {
  it.each([
    ['Escape', () => userEvent.keyboard('{Escape}')],
    ['its close button', () => userEvent.click(screen.getByRole('button', { name: 'Close' }))],
    ['a click outside', () => userEvent.click(screen.getByRole('dialog').parentElement)],
  ])('closes on %s and returns the focus', async (_, dismiss) => {
    const dialog = await openDialog({ children: <input aria-label="E-mail" /> })
    expect(screen.getByLabelText('E-mail')).toHaveFocus()
    await dismiss()
    expect(dialog).not.toBeInTheDocument()
    await waitFor(() => expect(screen.getByRole('button', { name: 'Open' })).toHaveFocus())
  })

  it("gives the focus to the page's content when the button that opened it has gone", async () => {
    const page = (open) => (
      <main>
        {open !== false && <button>Accept</button>}
        <Dialog title="Accept" open={open === true} onClose={() => undefined} />
      </main>
    )
    const { rerender } = render(page())
    screen.getByRole('button').focus()
    rerender(page(true))
    rerender(page(false))
    await waitFor(() => expect(screen.getByRole('main')).toHaveFocus())
  })

  it('stays open when it is not dismissible', async () => {
    const dialog = await openDialog({ dismissible: false })
    await userEvent.keyboard('{Escape}')
    await userEvent.click(dialog.parentElement)
    expect(dialog).toBeInTheDocument()
    expect(screen.getByRole('button', { name: 'Close' })).toBeDisabled()
  })

  it('lets Escape close an open list of suggestions first', async () => {
    const options = [{ id: 1, label: 'Carlton' }]
    const dialog = await openDialog({ children: <Combobox label="Suburb" value="Car" options={options} /> })
    await userEvent.keyboard('{ArrowDown}{Escape}')
    expect(screen.queryByRole('listbox')).not.toBeInTheDocument()
    expect(dialog).toBeInTheDocument()
  })
})

describe('ConfirmDialog', () => {
  it('starts on the safe choice and confirms only when asked', async () => {
    const onConfirm = vi.fn()
    render(
      <ConfirmDialog
        open
        title="Decline?"
        description="The renter is told."
        confirmLabel="Decline"
        onConfirm={onConfirm}
      />,
    )
    expect(screen.getByRole('dialog')).toHaveAccessibleDescription('The renter is told.')
    expect(screen.getByRole('button', { name: 'Cancel' })).toHaveFocus()
    await userEvent.click(screen.getByRole('button', { name: 'Decline' }))
    expect(onConfirm).toHaveBeenCalledOnce()
  })
})
