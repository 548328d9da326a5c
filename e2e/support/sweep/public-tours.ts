import { callApi, logInWith } from '../fixtures'
import { field } from '../screens'
import { completeSignUp, linkSentTo, register, startIdentityCheck } from './people'
import { change, follow, popup, press, visit } from './steps'

const pins = (page) => page.locator('.leaflet-marker-icon')

async function findListings(page) {
  const find = async (name) => (await callApi(page, 'POST /api/products/filter', { body: { name } }))[0]
  const { slug } = await find('Sony a7 IV with 28-70mm lens')
  return { gear: await callApi(page, `GET /api/products/${slug}`), studio: await find('White cyclorama') }
}

/** Only an answer from Google or Facebook opens this popup, so the page's own store is asked for it. */
const openLoader = (page) =>
  page.getByRole('main').evaluate((main) => {
    let fiber = main[Object.keys(main).find((key) => key.startsWith('__reactFiber'))]
    while (!fiber.memoizedProps?.value?.stores) fiber = fiber.return
    fiber.memoizedProps.value.stores.popups.getState().openPopup({ name: 'loader' })
  })

export const PUBLIC_TOURS = {
  finding: {
    steps: [
      visit('/'),
      popup('calendar', (page) => field(page, 'When').click()),
      popup('location', follow(/^Location:/)),
      popup('search', follow('Search gear and studios'), { from: 'phone' }),
      visit('/search', { name: 'results', path: '/search?name=sony' }),
      popup('equipment', press(/^Quick view of/)),
      change('filters', 'Filters', (page) => page.getByRole('button', { expanded: true }), { only: 'phone' }),
      visit('/search', { name: 'search-map', path: '/search?name=sony&view=map', shows: pins }),
      visit('/search', { name: 'search-empty', path: '/search?name=zzzzqq' }),
      visit('/google-map', { shows: pins }),
      visit('/calendar', { name: 'by-dates' }),
      visit('/cart'),
    ],
  },

  browsing: {
    steps: [
      ...['/categories', '/category', '/brands', '/equipment', '/location'].map((route) => visit(route)),
      visit('/category/[slug]', { path: '/category/cameras' }),
      visit('/rent/[city]', { path: '/rent/perth' }),
      visit('/rent/[city]/[category]', { path: '/rent/melbourne/cameras' }),
    ],
  },

  listings: {
    prepare: findListings,
    errors: /status of 404/,
    steps: [
      visit('/[type]/[slug]', { name: 'gear', path: ({ gear }) => `/equipment/${gear.slug}` }),
      popup('lightbox', 'Enlarge photos'),
      popup('report-as-visitor', 'Report this listing'),
      visit('/[type]/[slug]', { name: 'studio', path: ({ studio }) => `/location/${studio.slug}` }),
      visit('/[type]/[slug]', { name: 'not-found', path: '/equipment/no-such-listing', shows: 'Bugger' }),
      visit('/user/[slug]', { path: ({ gear }) => `/user/${gear.owner.slug}` }),
      visit('/user/[slug]/listings', { path: ({ gear }) => `/user/${gear.owner.slug}/listings` }),
      visit('/user'),
      visit('/user/listings'),
    ],
  },

  information: {
    steps: [
      ...['/about', '/community-rules', '/privacy-policy', '/terms-of-service', '/trust-and-safety'].map(
        (route) => visit(route),
      ),
      ...['/help', '/help-and-support', '/contact', '/blog', '/demo'].map((route) => visit(route)),
      visit('/blog/[slug]', { path: '/blog/shoot-days-explained' }),
      visit('/components', { isBusy: true }),
    ],
  },

  'getting-in': {
    prepare: register,
    steps: [
      visit('/login', { name: 'login-page' }),
      ...['/sign-up', '/forgot-password', '/google-auth', '/login/google'].map((route) => visit(route)),
      visit('/reset-password', { name: 'reset-expired', path: '/reset-password?token=spent' }),
      visit('/account-closed'),
      popup('login', 'Log in'),
      popup('register', 'Sign up', { fromDialog: true, title: 'Sign up' }),
      popup('password-restore', press('Log in', 'Forgot password?'), { title: 'Forgot your password?' }),
      popup(
        'restore-sent',
        async (page, { email }) => {
          await field(page, 'E-mail').fill(email)
          await press('Reset')(page)
        },
        { fromDialog: true, title: 'Sent!' },
      ),
      popup('loader', openLoader, { isBusy: true }),
      visit('/reset-password', { path: ({ email }, page) => linkSentTo(page, email, '/reset-password') }),
      popup('confirm-location', async (page) => {
        await page.context().grantPermissions(['geolocation'])
        await page.context().setGeolocation({ latitude: -37.7995, longitude: 144.9785 })
        await page.evaluate(() => localStorage.clear())
        await page.goto('/account-closed')
      }),
      visit('/sign-up/completion', {
        async path({ token }, page) {
          await logInWith(page, token, '0')
          return '/sign-up/completion'
        },
        shows: 'Finish signing up',
      }),
      change(
        'confirm-email',
        async (page, member) => {
          await completeSignUp(page, member)
          await logInWith(page, member.token, '1')
          await page.reload()
        },
        'Skip for now',
      ),
      popup('register-success', 'Skip for now'),
      visit('/settings/account', { name: 'account-unverified' }),
      visit('/demo/identity/[id]', { path: (member, page) => startIdentityCheck(page, member) }),
    ],
  },
}
