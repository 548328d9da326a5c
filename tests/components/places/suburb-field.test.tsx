import { screen, waitFor } from '@testing-library/react'
import { useState } from 'react'
import { expect, it } from 'vitest'
import { SuburbField } from '@/components/places/suburb-field'
import { answer, refuse, renderApp } from '@/tests/support/render-app'

const CARLTON = {
  name: '3053 Carlton VIC',
  suburb: 'Carlton',
  state: 'VIC',
  pcode: '3053',
  lat: -37.8,
  long: 145,
}

function Form() {
  const [location, setLocation] = useState(null)
  return (
    <>
      <SuburbField label="Suburb" value={location} onChange={setLocation} />
      <output>{location?.post_code ?? 'none'}</output>
    </>
  )
}

it('picks the first suburb on Enter, and drops the pick on typing', async () => {
  answer('POST /api/search-pcode', {
    data: { 0: CARLTON, 1: { ...CARLTON, name: '2218 Carlton NSW', pcode: '2218' } },
  })
  const { user } = renderApp(<Form />)
  await user.type(screen.getByRole('combobox'), 'carl')
  await screen.findAllByRole('option')
  await user.keyboard('{Enter}')
  expect(screen.getByRole('status')).toHaveTextContent('3053')

  await user.keyboard('{Backspace}')
  expect(screen.getByRole('combobox')).toHaveValue('Carlton 305')
  expect(screen.getByRole('status')).toHaveTextContent('none')
})

it('honours an Enter pressed before the suburbs arrive', async () => {
  answer('POST /api/search-pcode', { data: { 0: CARLTON } })
  await renderApp(<Form />).user.type(screen.getByRole('combobox'), 'carlton{Enter}')
  await waitFor(() => expect(screen.getByRole('combobox')).toHaveValue('Carlton 3053'))
})

it('forgets that Enter when the typing goes on', async () => {
  answer('POST /api/search-pcode', { data: { 0: CARLTON } })
  await renderApp(<Form />).user.type(screen.getByRole('combobox'), 'carl{Enter}t')
  await screen.findByRole('option')
  expect(screen.getByRole('combobox')).toHaveValue('carlt')
})

it('finds nothing when the search fails', async () => {
  refuse('POST /api/search-pcode', 500, 'Broken')
  await renderApp(<Form />).user.type(screen.getByRole('combobox'), 'carl')
  expect(await screen.findByText('No such address found.')).toBeVisible()
})
