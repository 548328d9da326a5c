import { screen } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { Hero } from '@/components/search/home/hero'
import { SearchFilters } from '@/components/search/search-filters'
import { SearchResults } from '@/components/search/search-results'
import { answer, renderApp } from '../../support/render-app'

const RESULT = {
  id: 7,
  slug: 'sony-fx3',
  type: 'equipment',
  name: 'Sony FX3',
  photos: [],
  price: 90,
  deposit: 500,
  charge_every_day: false,
  suburb: 'Fitzroy',
  state: 'VIC',
  distance_km: 2.6,
  review_rate: 0,
  reviews_count: 0,
}

const FACETS = {
  types: { equipment: 3, location: 2 },
  categories: new Map(),
  brands: [{ id: 4, name: 'Sony', total: 3 }],
  capacities: [{ people: 10, total: 1 }],
  features: [{ name: 'Cyclorama', total: 2 }],
}

function renderResults(state, items = [RESULT]) {
  const meta = { current_page: 1, last_page: 2, total: 30 }
  renderApp(<SearchResults state={state} results={{ items, meta }} currency="aud" />)
}

const link = (name) => screen.getByRole('link', { name })

describe('search results', () => {
  it('show the price with the fee, the deposit and the distance', () => {
    renderResults({})
    expect(link(/Sony FX3/)).toHaveTextContent(/Fitzroy · 3 km.*\$95 a day \+ \$500 deposit/)
    expect(screen.getByRole('heading', { name: '30 results' })).toBeInTheDocument()
  })

  it('show the total for chosen dates, and carry them to the listing', () => {
    renderResults({ dates: { start: '2027-03-08', end: '2027-03-11' } })
    expect(link(/Sony FX3/)).toHaveTextContent('$189 for 4 days')
    expect(link(/Sony FX3/)).toHaveAttribute(
      'href',
      '/equipment/sony-fx3?start_date=2027-03-08&end_date=2027-03-11',
    )
  })

  it('keep the filters when paging, and start again when sorted', () => {
    renderResults({ name: 'fx3', page: 2 })
    expect(link('Next page')).toHaveAttribute('href', '/search?name=fx3&page=2')
    expect(link('Lowest price')).toHaveAttribute('href', '/search?name=fx3&sort=price_asc')
  })

  it('offer a wider search when there are none', () => {
    renderResults({ name: 'fx3', priceMax: 20 }, [])
    expect(link('Try any price')).toHaveAttribute('href', '/search?name=fx3')
  })
})

describe('search forms', () => {
  it('send what is filled in, and return to the first page', async () => {
    const { user, router } = renderApp(
      <SearchFilters state={{ name: 'fx3', page: 3 }} categories={[]} facets={FACETS} currency="aud" />,
    )
    await user.click(screen.getByRole('radio', { name: 'Gear 3' }))
    await user.type(screen.getByLabelText('Highest price'), '120{Enter}')
    expect(router.push).toHaveBeenCalledWith('/search?name=fx3&type=equipment&radius_km=50&price_max=120')
  })

  it('keep the dates of the address until they are cleared', async () => {
    const dates = { start: '2027-03-08', end: '2027-03-11' }
    const { user, router } = renderApp(
      <SearchFilters state={{ dates }} categories={[]} facets={FACETS} today="2027-03-01" currency="aud" />,
    )
    await user.click(screen.getByRole('button', { name: 'Show results' }))
    expect(router.push).toHaveBeenLastCalledWith(
      '/search?radius_km=50&start_date=2027-03-08&end_date=2027-03-11',
    )

    expect(screen.getByLabelText('When')).toHaveValue('8 Mar – 11 Mar')

    await user.click(screen.getByRole('button', { name: 'Clear the dates' }))
    expect(screen.getByLabelText('When')).toHaveFocus()
    expect(screen.getByLabelText('When')).toHaveValue('Any dates')
    await user.click(screen.getByRole('button', { name: 'Show results' }))
    expect(router.push).toHaveBeenLastCalledWith('/search?radius_km=50')
  })

  it('show all brands until one is chosen, and then offer the way back', () => {
    const filters = (state) => <SearchFilters state={state} categories={[]} facets={FACETS} currency="aud" />
    const { rerender } = renderApp(filters({ name: 'fx3' }))
    expect(screen.queryByRole('link', { name: /^Show all/ })).toBeNull()

    rerender(filters({ name: 'fx3', brandIds: [4], page: 2 }))
    expect(screen.getByRole('link', { name: 'Show all brands' })).toHaveAttribute('href', '/search?name=fx3')
  })

  it('send a studio’s capacity and features, and keep the map open', async () => {
    const { user, router } = renderApp(
      <SearchFilters
        state={{ type: 'location', view: 'map' }}
        categories={[]}
        facets={FACETS}
        currency="aud"
      />,
    )
    await user.selectOptions(screen.getByLabelText('Capacity'), '10 or more people (1)')
    await user.click(screen.getByRole('checkbox', { name: 'Cyclorama 2' }))
    await user.click(screen.getByRole('button', { name: 'Show results' }))
    expect(router.push).toHaveBeenCalledWith(
      '/search?type=location&radius_km=50&capacity_min=10&features=Cyclorama&view=map',
    )
  })

  it('send a picked suburb with its coordinates', async () => {
    const fitzroy = {
      name: '3065 Fitzroy VIC',
      suburb: 'Fitzroy',
      state: 'VIC',
      pcode: '3065',
      lat: -37.8,
      long: 144.98,
    }
    answer('POST /api/search-pcode', { data: { 0: fitzroy } })
    const { user, router } = renderApp(<Hero featured={[]} />)

    await user.type(screen.getByRole('combobox', { name: 'Where' }), 'fitz')
    await user.click(await screen.findByRole('option', { name: /Fitzroy/ }))
    await user.click(screen.getByRole('button', { name: 'Search' }))
    expect(router.push).toHaveBeenCalledWith('/search?place=Fitzroy+3065&lat=-37.8&long=144.98')
  })
})

it('asks for prices in the currency that the results are in', () => {
  renderApp(<SearchFilters state={{}} categories={[]} facets={FACETS} currency="usd" />)
  expect(screen.getByRole('group', { name: 'Price a day' })).toHaveTextContent('US$')
})
