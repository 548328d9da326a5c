import { z } from 'zod'

interface Options {
  token?: string
  body?: object
}

/** An answer that was not a success. */
export class CallFailure extends Error {
  constructor(
    method: string,
    readonly path: string,
    readonly status: number,
    text: string,
  ) {
    super(`${method} ${path} answered ${status}: ${text.slice(0, 200)}`)
  }
}

/** A caller of a running site's API. Answers are parsed with just the fields that the caller needs. */
export function createClient(url: string) {
  async function call<Data>(
    shape: z.ZodType<Data>,
    method: string,
    path: string,
    { token, body }: Options = {},
  ) {
    const isJson = body !== undefined && !(body instanceof FormData)
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : body,
    })
    const text = await response.text()
    if (!response.ok) throw new CallFailure(method, path, response.status, text)
    return shape.parse((JSON.parse(text) as { data: unknown }).data)
  }

  return {
    url,
    get: <Data>(shape: z.ZodType<Data>, path: string, token?: string) => call(shape, 'GET', path, { token }),
    post: <Data>(shape: z.ZodType<Data>, path: string, body: object, token?: string) =>
      call(shape, 'POST', path, { body, token }),
    delete: (path: string, token: string) => call(z.unknown(), 'DELETE', path, { token }),
  }
}

export type Client = ReturnType<typeof createClient>
