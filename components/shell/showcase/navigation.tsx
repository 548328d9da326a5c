import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { Disclosure } from '@/components/ui/disclosure'
import { LinkTabs } from '@/components/ui/link-tabs'
import { Pagination } from '@/components/ui/pagination'
import { TextLink } from '@/components/ui/text-link'
import { routes } from '@/lib/routes/routes'
import { ShowcaseSection } from './showcase-section'

const TABS = ['New', 'Active', 'Completed', 'All']
const PAGE_COUNT = 12

const exampleLink = (query: string) => `?${query}#navigation`

export function Navigation({ tab = 'New', page }: { tab?: string; page: number }) {
  const isKnownPage = Number.isInteger(page) && page >= 1 && page <= PAGE_COUNT
  return (
    <div id="navigation">
      <ShowcaseSection
        title="Navigation"
        description="Plain links, which work without JavaScript."
        className="space-y-6"
      >
        <Breadcrumbs items={[{ label: 'Home', href: routes.home }, { label: 'Components' }]} />
        <LinkTabs
          label="Example tabs"
          tabs={TABS.map((label) => ({
            label,
            href: exampleLink(`tab=${label}`),
            current: label === tab,
            count: label === 'New' ? 2 : 0,
          }))}
        />
        <Pagination
          meta={{ current_page: isKnownPage ? page : 1, last_page: PAGE_COUNT }}
          hrefFor={(number) => exampleLink(`page=${number}`)}
        />
        <Disclosure summary="House rules">
          <p className="mt-1 text-ink-soft">Leave shoes at the edge of the cyclorama.</p>
        </Disclosure>
        <p className="text-muted">
          A link within a sentence is underlined, like this one to{' '}
          <TextLink href={routes.search}>search</TextLink>.
        </p>
      </ShowcaseSection>
    </div>
  )
}
