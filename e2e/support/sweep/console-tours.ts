import { callApi } from '../fixtures'
import { field } from '../screens'
import { logInAsSeeded } from './people'
import { change, popup, press, visit } from './steps'

/** A record's page, found as an operator finds it: by the first link to one of its kind on another page. */
const recordOn = (listPath, kind) => async (props, page) => {
  const html = await (
    await page.request.get(typeof listPath === 'string' ? listPath : listPath(props))
  ).text()
  return new RegExp(`/admin/${kind}/[\\w-]+`).exec(html)[0]
}

export const CONSOLE_TOURS = {
  console: {
    async prepare(page) {
      const sam = await logInAsSeeded(page, 'sam')
      const orders = await callApi(page, 'GET /api/rentals/tenant', sam)
      await logInAsSeeded(page, 'alex')
      return {
        member: `/admin/members/${sam.profile.id}`,
        dispute: `/admin/orders/${orders.find(({ status }) => status === 'Disputed').order_id}`,
      }
    },
    steps: [
      ...['/admin', '/admin/members', '/admin/listings', '/admin/orders', '/admin/audit'].map((route) =>
        visit(route),
      ),
      visit('/admin/find', { path: '/admin/find?search=sam' }),
      visit('/admin/members/[id]', { path: ({ member }) => member }),
      popup('give-a-reason', 'Suspend'),
      visit('/admin/listings/[id]', { path: recordOn('/admin/listings?search=Sony', 'listings') }),
      visit('/admin/reviews/[id]', { path: recordOn(({ member }) => member, 'reviews') }),
      visit('/admin/reports/[id]', { path: recordOn('/admin', 'reports') }),
      visit('/admin/orders/[id]', { path: ({ dispute }) => dispute }),
      popup('settle', 'Settle the dispute'),
    ],
  },

  'back-office': {
    async prepare(page) {
      const { token } = await logInAsSeeded(page, 'alex')
      // Only an empty category can be removed.
      const body = { title: 'Darkroom', type: 'equipment', parent_id: null, icon: 'camera-01' }
      await callApi(page, 'POST /api/admin/categories', { token, body })
    },
    steps: [
      ...['/admin/insights', '/admin/content', '/admin/content/new-post'].map((route) => visit(route)),
      visit('/admin/content/pages/[slug]', { path: '/admin/content/pages/about' }),
      visit('/admin/content/posts/[slug]', { path: '/admin/content/posts/shoot-days-explained' }),
      popup('discard-post', async (page) => {
        await field(page, 'Summary').fill('Another summary.')
        await press('Discard changes')(page)
      }),
      visit('/admin/content/categories'),
      popup('category', 'Edit Darkroom'),
      change('remove-category', 'Remove category', (page) => page.getByRole('dialog', { name: /^Remove/ }), {
        fromDialog: true,
        isPopup: true,
      }),
      visit('/admin/books'),
      change('books-checked', 'Check the books', 'Totals on each side'),
    ],
  },
}
