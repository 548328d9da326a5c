import type { InformationPage } from '@/lib/content/article'
import type { ListingType } from '@/lib/listings/listing'
import type { DocumentKind } from '@/lib/orders/documents/kinds'

/** What the edit and preview routes call each kind of listing. */
export const MANAGED_KINDS: Record<ListingType, string> = { equipment: 'equipments', location: 'studios' }

/**
 * Links and redirects use these, never a literal. Every page downloads them, so paths that few pages need are in
 * `admin-routes`, `auth-routes`, `notice-routes` and `inventory/paths`.
 */
export const routes = {
  home: '/',
  search: '/search',
  catalogue: '/categories',
  categories: '/category',
  category: (slug: string) => `/category/${slug}`,
  brands: '/brands',
  map: '/google-map',
  listingsOfType: (type: ListingType) => `/${type}`,
  city: (city: string) => `/rent/${city}`,
  cityCategory: (city: string, category: string) => `/rent/${city}/${category}`,
  listing: ({ type, slug }: { type: ListingType; slug: string }) => `/${type}/${slug}`,
  user: (slug: string) => `/user/${slug}`,
  login: '/login',
  signUp: '/sign-up',
  signUpCompletion: '/sign-up/completion',
  profile: '/profile',
  profileListings: '/profile/listings',
  profileReviews: '/profile/reviews',
  profileInfo: '/settings/profile-info',
  insurance: '/settings/insurance',
  notifications: '/settings/notifications',
  account: '/settings/account',
  payouts: '/settings/payouts',
  payoutsLinkExpired: '/settings/payouts?link=expired',
  earnings: '/profile/earnings',
  cart: '/cart',
  checkout: (groupId: string) => `/cart/${groupId}`,
  rentals: '/rentals',
  rentalsTab: (tab: string) => `/rentals/${tab}`,
  rental: (orderId: string) => `/rentals/${orderId}`,
  lendings: '/lendings',
  lending: (orderId: string) => `/lendings/${orderId}`,
  lendingsTab: (tab: string) => `/lendings/${tab}`,
  /** The page sends a party who arrives on the wrong side to their own. */
  order: (side: 'renter' | 'owner', orderId: string) =>
    `/${side === 'owner' ? 'lendings' : 'rentals'}/${orderId}`,
  orderDocument: (side: 'renter' | 'owner', orderId: string, kind: DocumentKind): string =>
    `${routes.order(side, orderId)}/${kind}`,
  messages: '/messages',
  chat: (chatId: number) => `/messages/${chatId}`,
  newChat: (memberId: number) => `/messages/new?to=${memberId}`,
  listings: '/listings',
  calendar: '/calendar',
  editListing: ({ type, id }: { type: ListingType; id: number }) =>
    `/listings/edit/${MANAGED_KINDS[type]}/${id}`,
  previewListing: ({ type, id }: { type: ListingType; id: number }) =>
    `/listings/preview/${MANAGED_KINDS[type]}?id=${id}`,
  addNew: '/add-new',
  addNewStep: (type: ListingType, step: number) => `/add-new/${type}/step-${step}`,
  addNewPreview: (type: ListingType) => `/add-new/${type}/preview`,
  information: (page: InformationPage) => `/${page}`,
  userListings: (slug: string) => `/user/${slug}/listings`,
  favourites: '/profile/favourites',
  help: '/help',
  contact: '/contact',
  blog: '/blog',
  post: (slug: string) => `/blog/${slug}`,
  sitemapIndex: '/sitemap.xml',
  sitemap: (name: string) => `/sitemaps/${name}.xml`,
  demo: '/demo',
  demoOnboarding: (linkId: string) => `/demo/onboarding/${linkId}`,
  demoIdentity: (sessionId: string) => `/demo/identity/${sessionId}`,
} as const
