import { DOCUMENT_KINDS } from '../../../lib/orders/documents/kinds'
import {
  addToCart,
  callApi,
  logInAsNewMember,
  logInWith,
  newMember,
  photoFile,
  requestRental,
} from '../fixtures'
import { postStatus } from '../rental-life'
import { linkSentTo, logInAsSeeded, longWindedOwner } from './people'
import { change, choose, popup, press, visit } from './steps'

const RENTALS = '/rentals/[[...type]]'
const LENDINGS = '/lendings/[[...type]]'
const MESSAGES = '/messages/[[...id]]'

/** Logs in as a seeded member, and gives the id of their latest order in each status. */
const ordersOf = (name, side) => async (page) => {
  const orders = await callApi(page, `GET /api/rentals/${side}`, await logInAsSeeded(page, name))
  return Object.fromEntries(orders.toReversed().map(({ status, order_id }) => [status, order_id]))
}

const rental = (status) => visit(RENTALS, { name: status, path: (ids) => `/rentals/${ids[status]}` })
const lending = (status) => visit(LENDINGS, { name: status, path: (ids) => `/lendings/${ids[status]}` })

export const ORDER_TOURS = {
  renting: {
    prepare: ordersOf('sam', 'tenant'),
    steps: [
      visit(RENTALS, { name: 'list', path: '/rentals/all' }),
      rental('Pending'),
      rental('Accepted'),
      popup('cancel', press(/^Cancel/)),
      popup('change-date', 'Change return date'),
      rental('PickedUp'),
      popup('handover', 'Record return'),
      popup('evidence-photo', press(/photo 1$/)),
      rental('Returned'),
      ...['Completed', 'Declined', 'Canceled'].map(rental),
    ],
  },

  disputing: {
    prepare: ordersOf('sam', 'tenant'),
    steps: [
      rental('Disputed'),
      popup('answer-claim', 'Reply'),
      popup('agree-to-claim', 'Agree'),
      popup('offer', 'Offer less'),
      ...DOCUMENT_KINDS.map((kind) =>
        visit('/rentals/[orderId]/[document]', {
          name: kind,
          path: (ids) => `/rentals/${ids.Disputed}/${kind}`,
        }),
      ),
    ],
  },

  lending: {
    prepare: ordersOf('tom', 'lessor'),
    steps: [
      visit(LENDINGS, { name: 'list', path: '/lendings/all' }),
      lending('Pending'),
      popup('accept', 'Accept'),
      popup('decline', 'Decline'),
      lending('Returned'),
      popup('claim', 'Report a problem'),
      lending('Disputed'),
      popup('change-claim', 'Change'),
      popup('withdraw-claim', 'Withdraw'),
      visit('/lendings/[orderId]/[document]', {
        name: 'receipt',
        path: (ids) => `/lendings/${ids.Completed}/receipt`,
      }),
      visit('/calendar'),
      visit('/profile/earnings'),
    ],
  },

  checkout: {
    async prepare(page) {
      const { listing } = await longWindedOwner(page)
      return { listing, group: await addToCart(page, await logInAsNewMember(page), listing) }
    },
    steps: [
      visit('/[type]/[slug]', { name: 'listing', path: ({ listing }) => `/equipment/${listing.slug}` }),
      popup('report', 'Report this listing'),
      visit('/cart'),
      popup('change-dates', 'Change dates'),
      visit('/cart/[uuid]', { name: 'review', path: ({ group }) => `/cart/${group.id}` }),
      change('payment', 'Continue to payment', 'Card number'),
      popup('3-d-secure', press(/^3-D Secure/, /^Pay /), { isBusy: true }),
      change('request-sent', 'Pass the check', 'Request sent', { fromDialog: true }),
      visit(RENTALS, { name: 'list', path: '/rentals' }),
      visit(RENTALS, { name: 'order', path: ({ group }) => `/rentals/${group.id}` }),
    ],
  },

  messages: {
    async prepare(page) {
      const [owner, renter] = [await longWindedOwner(page), await newMember(page)]
      const { order_id: orderId, chat_id: chatId } = await requestRental(page, renter, owner.listing, [0, 2])
      const { token } = owner
      // The e-mail about a pickup is one that can be turned off.
      for (const status of ['Accepted', 'PickedUp']) await postStatus({ page, token }, orderId, status)
      const multipart = { 'photos[]': await photoFile() }
      const [photo] = await callApi(page, `POST /api/chats/${chatId}/photos`, { token, multipart })
      const body = { text: 'This is how it is packed.', photo_id: photo.id }
      await callApi(page, `POST /api/chats/${chatId}/messages`, { token, body })
      await logInWith(page, renter.token)
      return { owner, renter }
    },
    steps: [
      visit(MESSAGES, { name: 'list', path: '/messages' }),
      visit('/messages/new', {
        name: 'chat',
        path: ({ owner }) => `/messages/new?to=${owner.profile.id}`,
        leadsTo: /\/messages\/\d+/,
        shows: (page) => page.getByRole('log'),
      }),
      popup('photo', press(/enlarge$/)),
      popup('block', choose('Chat options', 'Block')),
      visit('/unsubscribe/[key]/[topic]', {
        path: ({ renter }, page) => linkSentTo(page, renter.profile.email, '/unsubscribe/'),
      }),
    ],
  },
}
