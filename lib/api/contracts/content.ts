import { z } from 'zod'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { line, paragraphs, wireDay } from '../fields'
import { captchaToken, email } from './accounts'

export const banner = z.object({
  message: z.string(),
  slug: z
    .string()
    .regex(/^[\w-]+$/)
    .describe('The post that it links to'),
})

export type Banner = z.output<typeof banner>

const post = z.object({
  slug: z.string(),
  title: z.string(),
  summary: z.string(),
  published_on: wireDay,
  body: z.string().optional().describe('Markdown'),
})

export const contentContracts = {
  'GET /api/banner': {
    summary: 'The promotional banner',
    access: 'public',
    data: z.object({ attributes: z.object({ main_banner: banner.nullable() }) }),
  },
  'GET /api/posts': {
    summary: 'Blog posts, newest first',
    access: 'public',
    query: z.object({
      slug: line(200).optional(),
      populate: line(200).optional().describe('Extra fields, separated by commas: `body`'),
    }),
    data: z.object({ data: z.array(z.object({ attributes: post })) }),
  },
  'POST /api/contact': {
    summary: 'Write to the operator',
    access: 'public',
    body: z.object({
      name: line(LIMITS.titleLength).min(1, 'Tell us your name'),
      email,
      message: paragraphs(LIMITS.messageLength).min(1, 'Write a message'),
      captcha_token: captchaToken,
    }),
  },
} satisfies ContractTable
