import { TypePage } from '@/app/(site)/category/type-page'
import { browseMetadata } from '@/components/search/browse/browse-page'
import { routes } from '@/lib/routes/routes'

const subject = {
  title: 'Photo and video gear for rent',
  description: 'Cameras, lenses, lights, sound and grip, rented by the day from owners around Australia.',
  path: routes.listingsOfType('equipment'),
}

export const metadata = browseMetadata(subject)

export default function GearPage() {
  return <TypePage type="equipment" subject={subject} />
}
