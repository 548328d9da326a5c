import { z } from 'zod'

// zod tries `eval` as it builds an object's schema, which the CSP reports. So this is imported before any schema.
z.config({ jitless: typeof window !== 'undefined' })
