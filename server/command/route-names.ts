import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'

const routes = z.array(z.object({ page: z.string(), regex: z.string() }))
const manifest = z.object({ staticRoutes: routes, dynamicRoutes: routes })

const FILES = [
  { page: '/_next/[...file]', regex: '^/_next/' },
  { page: '/generated/[file]', regex: '^/generated/' },
  { page: '/icon.svg', regex: '^/icon\\.svg$' },
  { page: '/metrics', regex: '^/metrics$' },
]

async function builtRoutes(packageRoot: string) {
  const text = await readFile(join(packageRoot, '.next/routes-manifest.json'), 'utf8')
  const { staticRoutes, dynamicRoutes } = manifest.parse(JSON.parse(text))
  return [...staticRoutes, ...dynamicRoutes]
}

/** Names a request by its route's pattern, which holds nothing personal and keeps metrics' labels few. */
export async function loadRouteNames(packageRoot: string, isDev: boolean) {
  const pathOf = (url: string) => url.split('?', 1)[0] ?? ''
  // Without a build there is no list of routes, and no members to protect.
  if (isDev) return (url = '') => pathOf(url)

  const patterns = [...FILES, ...(await builtRoutes(packageRoot))].map(({ page, regex }) => ({
    page,
    pattern: new RegExp(regex),
  }))
  return (url = '') => {
    const path = pathOf(url)
    return patterns.find(({ pattern }) => pattern.test(path))?.page ?? '/[unknown]'
  }
}
