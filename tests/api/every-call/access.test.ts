import { describe, expect, it } from 'vitest'
import { contracts } from '@/lib/api/contracts'
import { startSite } from '../../support/site'
import { CALLERS, STATED_RULES } from './rules'
import { sampleFor, send } from './samples'
import { createWorld, STREET } from './world'

startSite()

let world = createWorld()

/** Those who are refused go first, so that nothing has yet changed what they ask for. */
async function answersTo({ name, allows }) {
  const input = await sampleFor(name, world)
  const answers = {}
  for (const caller of [...CALLERS.filter((one) => !allows.includes(one)), ...allows]) {
    answers[caller] = await send(name, await world[caller], input)
  }
  return answers
}

function verdictOn({ name, allows, isHidden }, caller, { status, text }) {
  if (status >= 500) return status
  if (text.includes('Log in to continue')) return 'asked to log in'
  // A call that is open to all members may still find nothing of theirs, and so may the operator's.
  const isOpen = allows.includes('stranger') || (isHidden && !text.includes('This address'))
  if (status === 404) return isOpen && allows.includes(caller) ? 'let in' : 'not found'
  return status === 401 && !name.includes('/login') ? status : 'let in'
}

function expectedOf({ allows, isHidden }, caller) {
  if (allows.includes(caller)) return 'let in'
  return caller === 'visitor' && !isHidden ? 'asked to log in' : 'not found'
}

const byCaller = (describeOne) => Object.fromEntries(CALLERS.map((caller) => [caller, describeOne(caller)]))

it('every call has exactly one stated rule', () => {
  expect(STATED_RULES.map(({ name }) => name).toSorted()).toEqual(Object.keys(contracts).toSorted())
})

describe.each(STATED_RULES)('$name', (rule) => {
  it(`lets in only: ${rule.allows.join(', ')}, and tells outsiders nothing private`, async () => {
    const verdicts = (answers) => byCaller((caller) => verdictOn(rule, caller, answers[caller]))
    const expected = byCaller((caller) => expectedOf(rule, caller))
    let answers = await answersTo(rule).catch(() => null)

    // An earlier call may have used up what this one needs. Only a fresh world can show a real fault.
    if (!answers || rule.allows.some((caller) => verdicts(answers)[caller] !== 'let in')) {
      world = createWorld()
      answers = await answersTo(rule)
    }
    expect(verdicts(answers)).toEqual(expected)

    if (contracts[rule.name].access === 'demo') return
    const parties = [(await world.owner).profile, (await world.renter).profile]
    const secrets = [STREET, ...parties.flatMap(({ email, phone }) => [email, phone.slice(3)])]
    for (const secret of secrets) expect(answers.visitor.text + answers.stranger.text).not.toContain(secret)
    // Every demo member has this last name, the stranger too, so only the visitor's answer can be judged by it.
    expect(answers.visitor.text).not.toMatch(new RegExp(`${parties[0].last_name}\\b`))
  })
})
