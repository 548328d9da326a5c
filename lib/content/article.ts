export interface Article {
  slug: string
  title: string
  summary: string
  /** Markdown. */
  body: string
}

export interface HelpTopic extends Omit<Article, 'body'> {
  questions: { slug: string; question: string; answer: string }[]
}

/** Each is a file in content/pages, served at its own name. */
export const INFORMATION_PAGES = [
  'about',
  'trust-and-safety',
  'community-rules',
  'terms-of-service',
  'privacy-policy',
] as const

export type InformationPage = (typeof INFORMATION_PAGES)[number]
