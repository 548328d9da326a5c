/** The console's pages. They are apart from `routes`, which every visitor downloads. */
export const adminRoutes = {
  queue: '/admin',
  find: '/admin/find',
  members: '/admin/members',
  member: (id: number | string) => `/admin/members/${id}`,
  listings: '/admin/listings',
  listing: (id: number | string) => `/admin/listings/${id}`,
  orders: '/admin/orders',
  order: (id: string) => `/admin/orders/${id}`,
  review: (id: number | string) => `/admin/reviews/${id}`,
  report: (id: number | string) => `/admin/reports/${id}`,
  audit: '/admin/audit',
  content: '/admin/content',
  insights: '/admin/insights',
  books: '/admin/books',
} as const
