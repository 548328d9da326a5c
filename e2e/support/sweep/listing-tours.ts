import { FIRST_PAGE, lastPageOf, STEPS } from '../../../lib/listings/steps'
import { callApi, logInAsNewMember, logInWith, publishGear } from '../fixtures'
import { field } from '../screens'
import { logInAsSeeded, longWindedOwner } from './people'
import { change, choose, popup, press, visit } from './steps'

const WIZARD = '/add-new/[type]/[step]'
const EDITOR = '/listings/edit/[kind]/[[...id]]'

const SHEET = `Item,Category,Brand,Model,Qty,Condition,Price,Replacement value,Suburb,Postcode,Details
Zeiss 21mm,Lenses,Zeiss,Milvus,1,new,60,2400,St Kilda,3182,Serviced last month and packed in a padded case.
Slider,Sliders and dollies,Rhino,Arc,1,good,1.200,900,Richmond,,`

const CALENDAR_FILE =
  'BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART;VALUE=DATE:20200101\nRRULE:FREQ=MONTHLY\nEND:VEVENT\nEND:VCALENDAR'

const upload = (label, name, content) => (page) =>
  field(page, label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })

/** Starts the wizard with a saved listing's values, so that each step is filled in. */
async function draftFrom(page, { token, profile }, { id, type }) {
  const { fields: values } = await callApi(page, `GET /api/settings/listings/${id}`, { token })
  await page.goto('/robots.txt')
  await page.evaluate(
    ([key, draft]) => localStorage.setItem(key, draft),
    [`listing-draft:${profile.id}:${type}`, JSON.stringify({ version: 1, values })],
  )
}

const wizardSteps = (type) => [
  visit(WIZARD, { name: 'title', path: `/add-new/${type}/step-2` }),
  ...STEPS[type]
    .slice(1)
    .map(({ section }, index) =>
      change(section, 'Next step', `Step ${FIRST_PAGE + index + 1}/${lastPageOf(type)}`),
    ),
  visit('/add-new/[type]/preview', { name: 'preview', path: `/add-new/${type}/preview` }),
]

export const LISTING_TOURS = {
  'gear-wizard': {
    async prepare(page) {
      const owner = await longWindedOwner(page)
      await logInWith(page, owner.token)
      await draftFrom(page, owner, owner.listing)
      return owner
    },
    steps: [
      visit('/add-new', { shows: 'Unfinished equipment listing' }),
      popup('help', 'Help'),
      popup('discard-draft', 'Discard'),
      ...wizardSteps('equipment'),
      popup('created', 'Save'),
      visit(WIZARD, { name: 'errors', path: '/add-new/location/step-4?startValidation=true' }),
    ],
  },

  'studio-wizard': {
    async prepare(page) {
      const mia = await logInAsSeeded(page, 'mia')
      const [studio] = await callApi(page, 'POST /api/products/filter', {
        body: { name: 'White cyclorama with lighting grid' },
      })
      await draftFrom(page, mia, studio)
      return studio
    },
    steps: [
      ...wizardSteps('location'),
      visit('/listings/preview/[kind]', { path: ({ id }) => `/listings/preview/studios?id=${id}` }),
    ],
  },

  editing: {
    async prepare(page) {
      const owner = await longWindedOwner(page)
      await logInWith(page, owner.token)
      return owner
    },
    errors: /status of 409/,
    steps: [
      visit(EDITOR, { name: 'editor', path: ({ listing }) => `/listings/edit/equipment/${listing.id}` }),
      popup('discard-changes', async (page) => {
        await field(page, 'Listing name').fill('My name for it')
        await press('Close')(page)
      }),
      popup('conflict', async (page, { token, listing: { id } }) => {
        const { fields, version } = await callApi(page, `GET /api/settings/listings/${id}`, { token })
        const body = { ...fields, photos: fields.photos.map((photo) => photo.id), id, version, price: 900 }
        await callApi(page, 'POST /api/settings/listing/equipment/update', { token, body })
        await press('Save')(page)
      }),
      visit('/listings'),
      popup('delete-listing', choose(/^More for/, 'Delete')),
      popup('blocked-dates', async (page) => {
        await field(page, 'Select all on this page').check()
        await press('Block dates')(page)
      }),
      change('menu', press(/^More for/), (page) => page.getByRole('menu'), { only: 'phone' }),
    ],
  },

  inventory: {
    prepare: async (page) => publishGear(page, await logInAsNewMember(page)),
    steps: [
      visit('/calendar/sync'),
      popup('add-calendar', 'Add a calendar'),
      change(
        'calendar-choices',
        upload('Upload an .ics file', 'Shoots.ics', CALENDAR_FILE),
        'Block these days',
        { fromDialog: true, isPopup: true },
      ),
      change('calendar-synced', press('Block these days', 'Get my secret address'), 'Reset address', {
        fromDialog: true,
      }),
      popup('edit-calendar', 'Edit Shoots'),
      popup('remove-calendar', 'Remove Shoots'),
      popup('reset-feed', 'Reset address'),
      visit('/listings/import'),
      change('import-preview', upload('Choose a sheet', 'stock.csv', SHEET), 'Importing will make'),
      change('import-done', press(/^Import 1 row/), 'Imported stock.csv'),
      visit('/listings/import/photos'),
      popup('publish-ready', 'Publish all that are ready'),
    ],
  },
}
