import { ButtonLink } from '@/components/ui/button-link'
import { routes } from '@/lib/routes/routes'
import { informationPage } from '../information-page'

const page = informationPage(
  'about',
  <div className="flex flex-wrap gap-3 max-sm:*:grow">
    <ButtonLink href={routes.search}>Find something to rent</ButtonLink>
    <ButtonLink href={routes.addNew} variant="secondary">
      Start lending
    </ButtonLink>
  </div>,
)

export const generateMetadata = page.generateMetadata
export default page.Page
