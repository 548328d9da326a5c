import { routes } from '@/lib/routes/routes'

const ANY_SITE = 'https://site.invalid'

/** Confines a path that came from outside to this site. Anything that would lead elsewhere becomes the fallback. */
export function localPath(path: string | null | undefined, fallback: string = routes.home): string {
  if (!path?.startsWith('/')) return fallback
  try {
    const url = new URL(path, ANY_SITE)
    // `/.//example.com` stays on the site here, but its resolved path would not in a browser.
    const staysHere = url.origin === ANY_SITE && !url.pathname.startsWith('//')
    return staysHere ? url.pathname + url.search + url.hash : fallback
  } catch {
    return fallback
  }
}

/** The demo may be open under another name than its configured one, and the login's cookie is on this one. */
export function localPathOf(url: string) {
  const { pathname, search, hash } = new URL(url)
  return localPath(pathname + search + hash)
}
