const MEMBERS = ['stranger', 'renter', 'owner', 'operator']
const PARTIES = ['renter', 'owner']

/** Who gets past each call's door. A refused member meets a 404, and a visitor a 401 unless the call is hidden. */
const RULES = [
  {
    allows: ['visitor', ...MEMBERS],
    calls: `
      GET health, GET health/ready, POST register, POST login, POST login/{provider}, POST forgot-password,
      POST reset-password, GET get-profile/{slug}, GET profiles/{slug}/reviews, POST search-pcode,
      POST reverse-geocode, GET categories-equipment, GET category-location-space, POST categories/{parentSlug},
      GET products/{key}, GET products/{key}/availability, GET products/{key}/reviews, GET products/search,
      POST products/filter, GET gear/brands, GET gear/models, GET popular/products, GET popular/categories,
      GET popular/locations, GET banner, GET posts, POST contact,
      GET calendar-feeds/{file}, GET unsubscribe/{key}/{topic}, POST unsubscribe/{key}/{topic},
      POST demo/users, POST demo/login, GET demo/inbox, POST demo/pay, POST demo/authenticate, POST demo/identity,
      POST demo/onboarding, GET demo/payments, GET demo/clock, POST demo/clock,
      GET demo/balance, POST demo/balance, POST demo/dispute`,
  },
  {
    // These name nothing private of another's: each caller reaches only their own.
    allows: MEMBERS,
    calls: `
      POST register/completion, POST logout, GET settings/notification/count,
      GET settings/profile, POST settings/profile, POST settings/update-avatar, DELETE settings/avatar,
      POST verify/email/send, POST verify/email, POST verify/phone/send, POST verify/phone,
      POST verify/student/send, POST verify/student, POST verify/identity/start, POST verify/identity,
      POST settings/email, POST settings/email/confirm, POST settings/phone, POST settings/phone/confirm,
      GET settings/insurance, POST settings/insurance, DELETE settings/insurance,
      GET settings/insurance/certificate, POST settings/insurance/certificate,
      GET settings/account, POST settings/account, GET settings/account/data, POST settings/account/close,
      GET settings/devices, DELETE settings/devices, GET settings/notifications, POST settings/notifications,
      POST settings/listing/photos, POST settings/listing/photos/renew, POST settings/listing/equipment/create,
      POST settings/listing/studio/create, GET settings/listing/today, GET settings/listing/price-guide,
      GET settings/listing/last-pickup, GET settings/listings, POST settings/listings/public,
      POST settings/listings/publish-ready, GET settings/listings/template, GET settings/listings/export,
      GET settings/listings/import, POST settings/listings/import, DELETE settings/listings/import,
      GET settings/calendar, POST settings/holidays, DELETE settings/holidays, GET settings/calendar/sync,
      POST settings/calendar/feed, DELETE settings/calendar/feed, POST settings/calendar/preview,
      POST settings/calendar/preview-link, POST settings/calendar/sources,
      GET cart, POST cart, GET rentals/tenant, GET rentals/lessor,
      GET settings/payouts, POST settings/payouts, GET settings/payouts/balance, GET earnings, GET earnings/statement,
      GET chats, POST chats/{id}, POST broadcasting/auth, POST broadcasting/user-auth, POST reports,
      GET favourites, POST favourites/{listingId}, DELETE favourites/{listingId}`,
  },
  {
    allows: ['owner'],
    calls: `
      POST settings/listing/equipment/update, POST settings/listing/studio/update, POST settings/listings/draft,
      POST settings/listings/blocked-days, GET settings/listings/{id}, DELETE settings/listings/{id},
      POST settings/listings/{id}/duplicate, POST settings/listings/{id}/photos,
      GET settings/calendar/listings/{id}, PATCH settings/calendar/listings/{id},
      PATCH settings/calendar/sources/{id}, DELETE settings/calendar/sources/{id},
      POST settings/calendar/sources/{id}/refresh, DELETE settings/devices/{id},
      POST settings/payouts/{id}, DELETE settings/payouts/{id}, POST settings/payouts/{id}/link,
      POST settings/payouts/{id}/check`,
  },
  {
    allows: ['renter'],
    calls: `
      PATCH cart/{groupId}, POST cart/{groupId}/preferences, DELETE cart/{groupId}/{listingId},
      POST cart/payment-intent, POST cart/payment`,
  },
  {
    allows: PARTIES,
    calls: `
      GET orders/{orderId}, GET rentals/by-order/{orderId}, POST orders/{orderId}/status,
      GET orders/{orderId}/cancellation, POST orders/{orderId}/photos, POST orders/{orderId}/handovers,
      POST orders/{orderId}/claims, POST orders/{orderId}/claims/{claimId}/agree,
      POST orders/{orderId}/claims/{claimId}/reject, POST orders/{orderId}/claims/{claimId}/withdraw,
      PATCH orders/{orderId}/claims/{claimId}, POST orders/{orderId}/claims/{claimId}/offer,
      POST orders/{orderId}/claims/{claimId}/take-offer,
      POST orders/{orderId}/claims/{claimId}/replies, GET orders/{orderId}/date-changes/preview,
      POST orders/{orderId}/date-changes, POST orders/{orderId}/date-changes/{changeId}/agree,
      POST orders/{orderId}/date-changes/{changeId}/reject, POST orders/{orderId}/date-changes/{changeId}/withdraw,
      POST orders/{orderId}/date-changes/{changeId}/payment-intent,
      GET orders/{orderId}/review, POST orders/{orderId}/review,
      GET chats/{id}, GET chats/{id}/messages, POST chats/{id}/messages, POST chats/{id}/read,
      POST chats/{id}/photos, GET chats/{id}/photos/{photoId}, POST chats/{id}/block, DELETE chats/{id}/block`,
  },
  {
    allows: [...PARTIES, 'operator'],
    calls: 'GET orders/{orderId}/photos/{photoId}, GET orders/{orderId}/certificate',
  },
  {
    allows: ['operator'],
    isHidden: true,
    calls: `
      GET admin/queue, GET admin/cases, GET admin/audit, GET admin/members, GET admin/listings, GET admin/orders,
      GET admin/orders/{orderId}, POST admin/orders/{orderId}/step-in, POST admin/orders/{orderId}/settle,
      POST admin/orders/{orderId}/cancel, GET admin/chat-photos/{photoId},
      POST admin/members/{id}/suspend, POST admin/members/{id}/restore, POST admin/members/{id}/approve-identity,
      POST admin/members/{id}/refuse-identity, POST admin/listings/{id}/take-down, POST admin/listings/{id}/restore,
      POST admin/reviews/{id}/take-down, POST admin/reviews/{id}/restore, POST admin/reports/{id}/dismiss,
      POST admin/enquiries/{id}/close, POST admin/money-cases/{caseId}/retry, POST admin/money-cases/{caseId}/close,
      POST admin/money-cases/{caseId}/release, POST admin/money-cases/{caseId}/refund,
      GET admin/content, POST admin/content/banner, POST admin/content/posts, POST admin/content/posts/{slug},
      POST admin/content/pages/{slug}, GET admin/categories, POST admin/categories, POST admin/categories/{id},
      POST admin/categories/{id}/reorder, DELETE admin/categories/{id},
      GET admin/insights, POST admin/reconciliation, GET admin/owner-totals`,
  },
]

export const CALLERS = ['visitor', ...MEMBERS]

export const STATED_RULES = RULES.flatMap(({ calls, ...rule }) =>
  calls.split(',').map((short) => ({ name: short.trim().replace(' ', ' /api/'), ...rule })),
)
