import type { z } from 'zod'
import type { Contract } from '@/lib/api/contract'
import type { FieldErrors } from '@/lib/api/envelope'
import { readJson, storable } from './read-body'
import { notFound, refusal } from './refusal'

const MOST_PROBLEMS_REPORTED = 30

function fieldOf(issue: { path?: PropertyKey[] }) {
  return issue.path?.map(String).join('.') || 'body'
}

/** zod's own wording does not name the field. A message that a contract wrote wins over this one. */
const nameTheField: z.core.$ZodErrorMap = (issue) => {
  const field = fieldOf(issue)
  if (issue.input === undefined) return `${field} is required`
  if (issue.code === 'invalid_type') return `${field} must be of type ${issue.expected}`
  if (issue.code === 'invalid_value') return `${field} must be one of ${issue.values.map(String).join(', ')}`
  if (issue.code === 'too_big') return `${field} is over its limit of ${issue.maximum}`
  if (issue.code === 'too_small') return `${field} is under its minimum of ${issue.minimum}`
  return `${field} is not valid`
}

function validate(schema: z.ZodType, input: unknown): unknown {
  const parsed = schema.safeParse(input, { error: nameTheField })
  if (parsed.success) return parsed.data

  const issues = parsed.error.issues.slice(0, MOST_PROBLEMS_REPORTED)
  const errors: FieldErrors = {}
  for (const issue of issues) (errors[fieldOf(issue)] ??= []).push(issue.message)
  throw refusal(422, issues[0]?.message ?? 'The request is not valid', errors)
}

const storableValues = (entries: Iterable<[string, unknown]>) =>
  Object.fromEntries([...entries].map(([name, value]) => [name, storable(String(value))]))

/** A path that could name nothing, such as an id that is no number, is a 404 like any unknown id. */
function readParams(schema: z.ZodType, params: Record<string, unknown>): unknown {
  const parsed = schema.safeParse(storableValues(Object.entries(params)))
  if (!parsed.success) throw notFound('This address')
  return parsed.data
}

export async function readInput(contract: Contract, request: Request, params: Record<string, unknown>) {
  const { searchParams } = new URL(request.url)
  return {
    params: contract.params && readParams(contract.params, params),
    query: contract.query && validate(contract.query, storableValues(searchParams)),
    body: contract.body && validate(contract.body, await readJson(request)),
  }
}
