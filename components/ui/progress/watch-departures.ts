import { GOING_TO } from '@/hooks/ui/use-go-to'

export const addressOf = ({ pathname, search }: { pathname: string; search: string }) =>
  `${pathname}?${new URLSearchParams(search)}`

function followedLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest('a') : null
  const isModified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey
  return !link || isModified || link.target || link.hasAttribute('aria-haspopup') ? null : link.href
}

/** Only a form that names its page leads anywhere. A search leaves its empty fields out of the address. */
function submittedSearch({ target: form }: SubmitEvent) {
  if (!(form instanceof HTMLFormElement) || !form.hasAttribute('action')) return null
  const query = new URLSearchParams()
  new FormData(form).forEach((value, name) => {
    if (typeof value === 'string' && value.trim()) query.append(name, value)
  })
  return `${form.getAttribute('action')}?${query}`
}

/**
 * Reports each link, search form, button or step through history that heads for a page of the site.
 * One that heads for the page on show calls off any departure before it.
 */
export function watchDepartures(shownAddress: string, onHeading: (isLeaving: boolean) => void) {
  function headFor(path: string | null) {
    if (!path) return
    const destination = new URL(path, location.href)
    if (destination.origin === location.origin) onHeading(addressOf(destination) !== shownAddress)
  }

  const stopped = new AbortController()
  const options = { capture: true, signal: stopped.signal }
  addEventListener('click', (event) => headFor(followedLink(event)), options)
  addEventListener('submit', (event) => headFor(submittedSearch(event)), options)
  addEventListener(GOING_TO, ({ detail }) => headFor(detail), options)
  addEventListener('popstate', () => headFor(location.href), options)
  return () => stopped.abort()
}
