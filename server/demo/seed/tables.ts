import { pgTable, text } from 'drizzle-orm/pg-core'

/** The steps of the seed that are done. They outlive what they made, so a deleted demo listing stays deleted. */
export const demoSeedSteps = pgTable('demo_seed_steps', {
  name: text('name').primaryKey(),
})
