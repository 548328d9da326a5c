import { TypePage } from '@/app/(site)/category/type-page'
import { browseMetadata } from '@/components/search/browse/browse-page'
import { routes } from '@/lib/routes/routes'

const subject = {
  title: 'Studios and locations for rent',
  description: 'Photo studios, stages, sound rooms and places to shoot, rented by the day around Australia.',
  path: routes.listingsOfType('location'),
}

export const metadata = browseMetadata(subject)

export default function StudiosPage() {
  return <TypePage type="location" subject={subject} />
}
