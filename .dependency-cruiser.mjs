/** Each layer may import only those after it. */
const BROWSER_LAYERS = ['app', 'components', 'hooks', 'stores', 'lib']

/** Each feature may import only those before it. */
const FEATURES = [
  'places',
  'photos',
  'accounts',
  'audit',
  'notifications',
  'listings',
  'inventory',
  'availability',
  'messaging',
  'payments',
  'cart',
  'orders',
  'checkout',
  'reviews',
  'calendar-sync',
  'search',
  'favourites',
  'content',
  'books',
  'admin',
]

/**
 * The same for components and hooks. A screen shows more than its feature stores, so some stand later here than on
 * the server: the owner's calendar shows orders.
 */
const SCREEN_FEATURES = [
  'ui',
  'places',
  'photos',
  'pricing',
  'accounts',
  'notifications',
  'payments',
  'reviews',
  'favourites',
  'listings',
  'inventory',
  'messaging',
  'cart',
  'checkout',
  'orders',
  'availability',
  'calendar-sync',
  'search',
  'content',
  'books',
  'admin',
  'demo',
  'shell',
]

const anyOf = (names) => `(${names.join('|')})`
const FEATURE = `^server/${anyOf(FEATURES)}/`
const SCREENS = '^(components|hooks)'
const WIRING = '^server/(cli\\.ts|runtime\\.ts|command/)'

const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

const config = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved-imports', {}, { couldNotResolve: true }),
    ...BROWSER_LAYERS.slice(1).map((layer, index) =>
      forbid(
        `${layer}-imports-downward`,
        { path: `^${layer}/` },
        { path: `^${anyOf([...BROWSER_LAYERS.slice(0, index + 1), 'server'])}/` },
      ),
    ),
    forbid('screens-belong-to-a-feature', {}, { path: `${SCREENS}/(?!${anyOf(SCREEN_FEATURES)}/)` }),
    ...SCREEN_FEATURES.map((feature, index) =>
      forbid(
        `${feature}-screens-import-earlier-features`,
        { path: `${SCREENS}/${feature}/` },
        { path: `${SCREENS}/(?!${anyOf(SCREEN_FEATURES.slice(0, index + 1))}/)` },
      ),
    ),
    forbid('lib-has-no-loose-files', {}, { path: '^lib/[^/]+$' }),
    forbid('server-knows-no-screen', { path: '^server/' }, { path: '^(app|components|hooks|stores)/' }),
    forbid('platform-knows-no-feature', { path: '^server/platform/' }, { path: '^server/(?!platform/)' }),
    ...FEATURES.map((feature, index) =>
      forbid(
        `${feature}-imports-earlier-features`,
        { path: `^server/${feature}/` },
        { path: `^server/(?!${anyOf(['platform', ...FEATURES.slice(0, index + 1)])}/)` },
      ),
    ),
    forbid(
      'features-have-two-doors',
      { path: '^(server/[^/]+|app|middleware)' },
      { path: FEATURE, pathNot: ['^$1/', '^server/[^/]+/(index|tables)\\.ts$'] },
    ),
    forbid(
      'only-wiring-and-demo-routes-import-the-demo',
      { pathNot: [WIRING, '^server/demo/', '^app/(api|\\(site\\))/demo/'] },
      { path: '^server/demo/' },
    ),
    forbid('nothing-imports-the-wiring', { pathNot: WIRING }, { path: WIRING }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
}

export default config
