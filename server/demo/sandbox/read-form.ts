import { z } from 'zod'

type Form = { [name: string]: string | Form }

const emptyForm = () => Object.create(null) as Form

/** Unfolds Stripe's form encoding: `a[b]=1` becomes `{ a: { b: '1' } }`. */
function readForm(encoded: string): Form {
  const form = emptyForm()
  for (const [key, value] of new URLSearchParams(encoded)) {
    const names = key.split(/[[\]]+/).filter(Boolean)
    const last = names.pop() ?? ''
    let parent = form
    for (const name of names) {
      const child = parent[name]
      parent = parent[name] = typeof child === 'object' ? child : emptyForm()
    }
    parent[last] = value
  }
  return form
}

/** The second version of the API takes JSON bodies. Queries, and the first version's bodies, are forms. */
export function readParams({ method, url }: Request, encoded: string): unknown {
  const isJson = method === 'POST' && new URL(url).pathname.startsWith('/v2/')
  return isJson ? JSON.parse(encoded || '{}') : readForm(encoded)
}

/** A list travels as `a[0]=x&a[1]=y`. */
export const formList = <Item>(item: z.ZodType<Item>) =>
  z.record(z.string(), item).transform((items) => Object.values(items))

export const formCents = z.coerce.number().int().min(1)

export const formMetadata = z.record(z.string(), z.string()).default({})

export const noParams = z.strictObject({})
