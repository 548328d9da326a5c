import { z } from 'zod'
import { INFORMATION_PAGES } from '@/lib/content/article'
import { CONTENT_LIMITS } from '@/lib/content/limits'
import { LISTING_TYPES } from '@/lib/listings/listing'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { id, idParams, line, paragraphs, wireDay } from '../fields'

const version = id.describe('The version that the edit began from. An older one is a 409')

/** The client leaves an empty string out of a payload. */
const required = (text: z.ZodString, message: string) => text.min(1, message).prefault('')

const words = {
  title: required(line(LIMITS.titleLength), 'Give it a title'),
  summary: required(line(CONTENT_LIMITS.summary), 'Sum it up in a sentence'),
  body: required(paragraphs(CONTENT_LIMITS.body), 'Write the text').describe('Markdown'),
}

const slug = z
  .string()
  .max(CONTENT_LIMITS.slug)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use small letters and digits, with single hyphens between them')

const knownSlug = z.string().regex(/^[\w-]{1,200}$/)

const articleWords = z.object({ title: z.string(), summary: z.string(), body: z.string() })

const editableArticle = articleWords.extend({
  slug: z.string(),
  version: z.int(),
  is_published: z.boolean(),
  published_on: wireDay.nullable(),
  original: articleWords.nullable().describe('The words that ship with the product, if they were changed'),
})

export type EditableArticle = z.output<typeof editableArticle>

const editableBanner = z.object({
  message: z.string(),
  slug: z.string(),
  is_shown: z.boolean(),
  version: z.int(),
})

export type EditableBanner = z.output<typeof editableBanner>

const editableCategory = z.object({
  id,
  parent_id: id.nullable(),
  type: z.enum(LISTING_TYPES).nullable().describe('Null for "Other", which suits both'),
  slug: z.string(),
  title: z.string(),
  icon: z.string(),
  version: z.int(),
  listings_count: z.int().describe('Drafts included, subcategories not'),
})

export type EditableCategory = z.output<typeof editableCategory>

const categoryFields = z.object({
  title: required(line(CONTENT_LIMITS.category), 'Give the category a name'),
  parent_id: id.nullish().describe('Left out for the top level'),
  icon: line(CONTENT_LIMITS.slug).optional().describe("A subcategory takes its parent's"),
})

export type CategoryFields = z.output<typeof categoryFields>

export const adminContentContracts = {
  'GET /api/admin/content': {
    summary: 'The banner, posts and information pages as they are edited, with their versions',
    access: 'operator',
    data: z.object({
      banner: editableBanner,
      posts: z.array(editableArticle),
      pages: z.array(editableArticle),
    }),
  },
  'POST /api/admin/content/banner': {
    summary: 'Change or hide the banner',
    access: 'operator',
    body: z.object({
      message: required(line(CONTENT_LIMITS.banner), 'Write a message'),
      slug: z
        .string()
        .regex(/^[\w-]{1,200}$/, 'Choose a post')
        .prefault(''),
      is_shown: z.boolean(),
      version,
    }),
    data: editableBanner,
  },
  'POST /api/admin/content/posts': {
    summary: 'Write a blog post. Its slug, made from the title unless given, never changes',
    access: 'operator',
    body: z.object({ ...words, slug: slug.optional(), is_published: z.boolean() }),
    data: editableArticle,
  },
  'POST /api/admin/content/posts/{slug}': {
    summary: 'Edit, publish or unpublish a blog post',
    access: 'operator',
    params: z.object({ slug: knownSlug }),
    body: z.object({ ...words, is_published: z.boolean(), version }),
    data: editableArticle,
  },
  'POST /api/admin/content/pages/{slug}': {
    summary: 'Edit an information page',
    access: 'operator',
    params: z.object({ slug: z.enum(INFORMATION_PAGES) }),
    body: z.object({ ...words, version }),
    data: editableArticle,
  },
  'GET /api/admin/categories': {
    summary: 'Every category in its order, with its version and use',
    access: 'operator',
    data: z.array(editableCategory),
  },
  'POST /api/admin/categories': {
    summary: 'Add a category after its siblings',
    access: 'operator',
    body: categoryFields.extend({ type: z.enum(LISTING_TYPES) }),
    data: z.object({ id, slug: z.string() }),
  },
  'POST /api/admin/categories/{id}': {
    summary: 'Rename or move a category. Its slug stays',
    access: 'operator',
    params: idParams,
    body: categoryFields.extend({ version }),
  },
  'POST /api/admin/categories/{id}/reorder': {
    summary: 'Swap a category with the sibling above or below it',
    access: 'operator',
    params: idParams,
    body: z.object({ direction: z.enum(['up', 'down']) }),
  },
  'DELETE /api/admin/categories/{id}': {
    summary: 'Remove a category that has no listings or subcategories',
    access: 'operator',
    params: idParams,
  },
} satisfies ContractTable
