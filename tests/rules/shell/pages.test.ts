import { readdirSync } from 'node:fs'
import { expect, it } from 'vitest'

/** Other sites and bookmarks link to these, so a release keeps each of them. */
const ADDRESSES = `
  / /about /blog /blog/a-post /brands /calendar /categories /category /category/lenses /community-rules /components
  /contact /privacy-policy /terms-of-service /trust-and-safety /help-and-support /help /google-map /search
  /login /login/google /google-auth /sign-up /sign-up/completion /cart /cart/a-group /messages /messages/7
  /rentals /rentals/active /lendings /lendings/new /profile /profile/listings /profile/reviews
  /user /user/zoe /user/listings /user/zoe/listings /equipment /location
  /settings /settings/account /settings/insurance /settings/notifications /settings/payouts /settings/profile-info
  /add-new /add-new/equipment/step-2 /add-new/location/preview
  /listings /listings/edit/equipment /listings/edit/studios/7 /listings/preview/equipments`

const LISTING_PAGE = '[type]/[slug]/page.tsx'

function patternOf(file) {
  const path = `/${file}`
    .replace(/\/\([^)]+\)|\/page\.tsx$/g, '')
    .replace(/\/\[\[\.\.\.\w+\]\]/, '(/.+)?')
    .replace(/\[\w+\]/g, '[^/]+')
  return new RegExp(`^${path || '/'}$`)
}

it('every promised address has a page', () => {
  const files = readdirSync('app', { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('/page.tsx'))
  expect(files).toContain(`(site)/${LISTING_PAGE}`)

  // A listing's page would match any address of two parts.
  const pages = files.filter((file) => !file.endsWith(LISTING_PAGE)).map(patternOf)
  const addresses = ADDRESSES.trim().split(/\s+/)
  expect(addresses.filter((address) => !pages.some((page) => page.test(address)))).toEqual([])
})
