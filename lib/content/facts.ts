/** The marketplace's rules, as a page may quote them by `{{name}}`. */
export type Facts = Record<string, string | number>

const PLACEHOLDER = /\{\{(\w+)\}\}/g

/** A name that is no fact stays as it is written. */
export const fillFacts = (facts: Facts, text: string) =>
  text.replace(PLACEHOLDER, (placeholder, name: string) =>
    Object.hasOwn(facts, name) ? String(facts[name]) : placeholder,
  )

export const findUnknownFact = (facts: Facts, text: string) => fillFacts(facts, text).match(PLACEHOLDER)?.[0]
