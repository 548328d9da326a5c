import { requestScope } from '@/server/platform/database/request-scope'
import { requiringAudit } from './requiring-audit'

const routeFiles = import.meta.glob(['../../app/api/**/route.ts', '../../app/media/**/route.ts'])

/** Next's file routing in small: fixed segments win over `[id]`, and `[id]` over a catch-all. */
const routes = Object.entries(routeFiles)
  .map(([file, load]) => {
    const path = file.slice('../../app'.length, -'/route.ts'.length)
    const pattern = path.replace(/\[+\.\.\.(\w+)\]+/, '(?<$1>.+)').replace(/\[(\w+)\]/g, '(?<$1>[^/]+)')
    const looseness = path.includes('...') ? Infinity : path.split('[').length
    return { pattern: new RegExp(`^${pattern}$`), looseness, load }
  })
  .toSorted((a, b) => a.looseness - b.looseness)

/** Hands a request to the route handler that the server would, without a socket. */
export async function dispatch(request) {
  const { pathname } = new URL(request.url)
  const route = routes.find(({ pattern }) => pattern.test(pathname))
  const handler = (await route.load())[request.method]
  if (!handler) return new Response(null, { status: 405 })
  const params = Object.entries(route.pattern.exec(pathname).groups ?? {})
  const decoded = Object.fromEntries(params.map(([name, value]) => [name, decodeURIComponent(value)]))
  return requiringAudit(request, () =>
    requestScope.run({}, handler, request, { params: Promise.resolve(decoded) }),
  )
}

/** Makes a call and returns its status with the fields of its envelope. A string or FormData body is sent as it is. */
export async function call(method, path, { token, body, headers } = {}) {
  const isRaw = typeof body === 'string' || body instanceof FormData
  const response = await dispatch(
    new Request(`http://127.0.0.1:3000${path}`, {
      method,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: isRaw ? body : JSON.stringify(body),
    }),
  )
  const isJson = response.headers.get('content-type')?.includes('json')
  return { ...(isJson && (await response.json())), status: response.status }
}

/** Makes a call that must succeed and returns its `data`. */
export async function ok(method, path, options) {
  const answer = await call(method, path, options)
  if (!answer.success) throw new Error(`${method} ${path} answered ${answer.status}: ${answer.message}`)
  return answer.data
}
