import { z } from 'zod'

type Form = { [name: string]: string | Form }

const emptyForm = () => Object.create(null) as Form

/** Unfolds Stripe's form encoding: `a[b]=1` becomes `{ a: { b: '1' } }`. */
export function readForm(encoded: string): Form {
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

/** A list travels as `a[0]=x&a[1]=y`. */
export const formList = <Item>(item: z.ZodType<Item>) =>
  z.record(z.string(), item).transform((items) => Object.values(items))

export const formMetadata = z.record(z.string(), z.string()).default({})

export const noParams = z.strictObject({})
