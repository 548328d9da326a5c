import type { Database } from './database'

/**
 * For a query that a busy page always makes. Writing and planning it cost more than running it, so each is done
 * once. It must be one whose best plan is the same whatever its values are.
 */
export function prepareOnce<Query>(name: string, write: (db: Database) => { prepare(name: string): Query }) {
  const prepared = new WeakMap<Database, Query>()
  return (db: Database) => {
    const query = prepared.get(db) ?? write(db).prepare(name)
    prepared.set(db, query)
    return query
  }
}
