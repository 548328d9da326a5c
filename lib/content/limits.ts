/** In characters. The banner has two lines on a phone. */
export const CONTENT_LIMITS = { summary: 300, body: 50_000, slug: 80, banner: 80, category: 60 } as const
