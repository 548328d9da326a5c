import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { routes } from '@/lib/routes/routes'
import type { SearchState } from '@/lib/search/search-address'
import { widerSearches } from '@/lib/search/search-labels'

export function NoResults({ state }: { state: SearchState }) {
  const wider = widerSearches(state)

  if (wider.length === 0) {
    return (
      <EmptyState
        icon="camera-01"
        title="Nothing is listed yet"
        description="Have gear or a space to share? Yours can be the first."
        action={<ButtonLink href={routes.addNew}>Add a listing</ButtonLink>}
      />
    )
  }
  return (
    <EmptyState
      icon="search-01"
      title="Nothing matches that search"
      description={
        state.name
          ? 'Check the spelling, use fewer words or look a little wider.'
          : 'Remove a filter or look a little wider.'
      }
      action={wider.map(({ label, path }, index) => (
        <ButtonLink key={label} href={path} variant={index === 0 ? 'primary' : 'secondary'}>
          {label}
        </ButtonLink>
      ))}
    />
  )
}
