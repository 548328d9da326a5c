import { callApi, logInAsNewMember, photoFile } from '../fixtures'
import { field } from '../screens'
import { logInAsSeeded } from './people'
import { change, popup, press, visit } from './steps'

const accountMenu = (page) => page.locator('[data-menu]')

async function startOnboarding(member, page) {
  const call = (name, body) => callApi(page, name, { ...member, body })
  const [{ id: former }] = await call('GET /api/settings/payouts')
  await call(`DELETE /api/settings/payouts/${former}`)
  const { id } = await call('POST /api/settings/payouts', {
    legal_name: 'Zoë Nguyễn',
    date_of_birth: '29/02/1992',
  })
  return new URL((await call(`POST /api/settings/payouts/${id}/link`)).url).pathname
}

export const MEMBER_TOURS = {
  member: {
    async prepare(page) {
      // Twice, so that there is another device to sign out.
      await logInAsSeeded(page, 'mia')
      await logInAsSeeded(page, 'mia')
    },
    steps: [
      visit('/profile'),
      change('account-menu', 'Account menu', accountMenu, { only: 'desktop' }),
      change('profile-menu', 'Profile', accountMenu, { only: 'phone' }),
      ...['/profile/listings', '/profile/reviews', '/profile/favourites'].map((route) => visit(route)),
      visit('/settings/profile-info'),
      popup('crop-avatar', async (page) => {
        await page
          .locator('main input[type=file]')
          .first()
          .setInputFiles(await photoFile())
        await field(page, 'Photo position').waitFor()
      }),
      visit('/settings/insurance'),
      popup('remove-policy', 'Remove'),
      visit('/settings/account'),
      popup('change-email', 'Change e-mail'),
      popup('change-phone', 'Change phone'),
      popup('password', press(/^(Change|Set a) password/)),
      popup('sign-out-devices', 'Sign out all other devices'),
    ],
  },

  newcomer: {
    prepare: (page) => logInAsNewMember(page),
    steps: [
      visit('/rentals/[[...type]]', { path: '/rentals' }),
      visit('/messages/[[...id]]', { path: '/messages' }),
      ...['/listings', '/profile/earnings', '/settings/notifications'].map((route) => visit(route)),
      visit('/settings', { leadsTo: '/settings/account' }),
      popup('close-account', 'Close my account'),
      visit('/settings/payouts'),
      popup('payout', 'Edit'),
      popup('delete-payout', 'Delete'),
      visit('/demo/onboarding/[id]', { path: startOnboarding }),
    ],
  },
}
