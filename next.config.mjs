/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  // Every reader gets titles in <head>, instead of streamed in after the body.
  htmlLimitedBots: /.*/,
  // Photos are served from our own renditions.
  images: { unoptimized: true },
  // `npm run check` type-checks; repeating it would slow every first start.
  typescript: { ignoreBuildErrors: true },
  // Minifying whole chunks compresses better, which the public pages' JavaScript budget needs.
  experimental: { turbopackMinifyBeforeChunking: false, globalNotFound: true },
  serverExternalPackages: ['@electric-sql/pglite', 'pg-boss', 'stripe', 'heic-decode'],
  // Readers that do not look at a page's <head> ask for the icon here.
  redirects: async () => [{ source: '/favicon.ico', destination: '/icon.svg', permanent: true }],
  headers: async () => [
    {
      source: '/:path*',
      headers: [
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'Referrer-Policy', value: 'strict-origin-when-cross-origin' },
      ],
    },
    // Otherwise each icon that appears asks for the sprite again, and is blank when the connection has dropped.
    { source: '/generated/icons.svg', headers: [{ key: 'Cache-Control', value: 'public, max-age=3600' }] },
  ],
}

export default config
