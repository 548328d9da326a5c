import { z } from 'zod'
import type { Contract } from '@/lib/api/contract'
import { contracts } from '@/lib/api/contracts'
import { BRAND_NAME } from '@/lib/site/brand'

const failure = z.object({
  success: z.literal(false),
  message: z.string(),
  errors: z.record(z.string(), z.array(z.string())).optional(),
})
const pageMeta = z.object({ current_page: z.int(), last_page: z.int(), total: z.int() })

function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema, ...described } = z.toJSONSchema(schema, { io })
  return described
}

const jsonContent = (schema: object) => ({ 'application/json': { schema } })

function parameters(place: 'path' | 'query', schema: z.ZodObject | undefined) {
  if (!schema) return []
  const { properties = {}, required = [] } = jsonSchema(schema, 'input')
  return Object.entries(properties).map(([name, value]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: value,
  }))
}

function requestBody({ body, files }: Contract) {
  if (body) return { required: true, content: jsonContent(jsonSchema(body, 'input')) }
  if (!files) return undefined
  const properties = { [files]: { type: 'array', items: { type: 'string', format: 'binary' } } }
  return { required: true, content: { 'multipart/form-data': { schema: { type: 'object', properties } } } }
}

function success({ data, paged }: Contract) {
  const fields = paged ? { data: z.array(paged), meta: pageMeta } : { data: data ?? z.null() }
  return jsonSchema(z.object({ success: z.literal(true), ...fields }), 'output')
}

const operation = (call: string, contract: Contract) => ({
  operationId: call.replace(' /api', '').toLowerCase().replace(/\W+/g, '_').replace(/_$/, ''),
  summary: contract.summary,
  security: ['member', 'operator'].includes(contract.access) ? [{ bearer: [] }] : [],
  parameters: [...parameters('path', contract.params), ...parameters('query', contract.query)],
  requestBody: requestBody(contract),
  responses: {
    200: {
      description: 'Success',
      content: contract.media ? { [contract.media]: {} } : jsonContent(success(contract)),
    },
    default: { description: 'Failure', content: jsonContent({ $ref: '#/components/schemas/Failure' }) },
  },
})

export function openApiDocument({ serverUrl, withDemo }: { serverUrl: string; withDemo: boolean }) {
  const paths: Record<string, Record<string, object>> = {}
  for (const [call, contract] of Object.entries<Contract>(contracts)) {
    if (contract.access === 'demo' && !withDemo) continue
    const [method = '', path = ''] = call.split(' ')
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation(call, contract) }
  }
  return {
    openapi: '3.1.0',
    info: { title: `${BRAND_NAME} API`, version: '1' },
    servers: [{ url: serverUrl }],
    paths,
    components: {
      schemas: { Failure: jsonSchema(failure, 'output') },
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
    },
  }
}
