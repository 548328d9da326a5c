import { http, HttpResponse } from 'msw'

const answering = (data) => () => HttpResponse.json({ success: true, data })

/** The step forms ask these in the background. Unless a test says otherwise, there is nothing to tell. */
export const LISTING_FORM_ANSWERS = [
  http.get('*/api/gear/:list', answering([])),
  http.get('*/api/settings/listing/price-guide', answering({ guide: null })),
  http.get('*/api/settings/listing/last-pickup', answering({ pickup: null })),
  http.post('*/api/settings/listing/photos/renew', answering({ missing: [] })),
  http.get('*/generated/australia.json', () => HttpResponse.json({ land: [], borders: [] })),
]
