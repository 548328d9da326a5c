import { render } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { http, HttpResponse } from 'msw'
import { AppRouterContext } from 'next/dist/shared/lib/app-router-context.shared-runtime'
import {
  PathnameContext,
  SearchParamsContext,
} from 'next/dist/shared/lib/hooks-client-context.shared-runtime'
import { RouterContext } from 'next/dist/shared/lib/router-context.shared-runtime'
import { vi } from 'vitest'
import { Providers } from '@/components/shell/providers'
import { network } from './network'

const API = 'http://localhost:3000'

const SETTINGS = {
  isDemo: true,
  currency: 'aud',
  apiBaseUrl: API,
  cookieDomain: null,
  ownerCommissionPercent: 0,
  depositCostPercent: 1.7,
  mapTiles: null,
  stripePublishableKey: null,
}

export const PROFILE = {
  id: 1,
  user_id: 1,
  slug: 'zoe-1',
  name: 'Zoë N.',
  first_name: 'Zoë',
  last_name: 'Nguyễn',
  email: 'zoe@example.com',
  phone: '+61491570006',
  avatar: null,
  register_year: 2027,
  status: 2,
  is_student: false,
  student_until: null,
  student_discount: 0,
  is_insured: false,
  requires_verified_renters: false,
  requires_insured_renters: false,
  review_rate: 0,
  reviews: 0,
  reviews_count: 0,
  acceptance_rate: null,
  cancellations_count: 0,
  is_stripe_verified: true,
  is_email_verified: true,
  is_phone_verified: true,
  is_operator: false,
  suburb: 'North Melbourne',
  post_code: '3051',
  address: 'North Melbourne 3051',
  coords: { lat: -37.8, long: 144.95 },
}

/** Renders inside the app's providers, at a path, with a router that records where it is sent. */
export function renderApp(ui, { profile = null, settings = {}, path = '/' } = {}) {
  const router = {
    push: vi.fn(),
    replace: vi.fn(),
    refresh: vi.fn(),
    back: vi.fn(),
    prefetch: async () => {},
  }
  const { pathname, searchParams } = new URL(path, API)
  // Outside Next's bundler, `next/link` is the Pages Router's, which has a context of its own.
  const linkRouter = { ...router, pathname, asPath: path }
  const wrapper = ({ children }) => (
    <AppRouterContext value={router}>
      <PathnameContext value={pathname}>
        <SearchParamsContext value={searchParams}>
          <Providers settings={{ ...SETTINGS, ...settings }} profile={profile}>
            <RouterContext value={linkRouter}>{children}</RouterContext>
          </Providers>
        </SearchParamsContext>
      </PathnameContext>
    </AppRouterContext>
  )
  return { ...render(ui, { wrapper }), router, user: userEvent.setup() }
}

function mockCall(call, respond) {
  const [method, path] = call.split(' ')
  const bodies = []
  network.use(
    http[method.toLowerCase()](API + path, async ({ request }) => {
      bodies.push(await request.json().catch(() => undefined))
      return respond()
    }),
  )
  return bodies
}

/** Answers a call such as 'GET /api/cart', and returns the list of the bodies that it is sent. */
export const answer = (call, data, meta) =>
  mockCall(call, () => HttpResponse.json({ success: true, data, meta }))

export const refuse = (call, status, message, errors) =>
  mockCall(call, () => HttpResponse.json({ success: false, message, errors }, { status }))
