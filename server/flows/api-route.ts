import type { Contract, ParsedOf, ResultOf } from '@/lib/api/contract'
import { contracts, type Call, type Contracts } from '@/lib/api/contracts'
import { authenticate, type Member } from '@/server/accounts'
import { bearerToken } from '@/server/platform/http/bearer-token'
import { readInput } from '@/server/platform/http/read-input'
import { notFound, refusal } from '@/server/platform/http/refusal'
import { fail, succeed } from '@/server/platform/http/respond'
import { currentRuntime, type Runtime } from '@/server/platform/runtime'
import { storageFaultIn } from '@/server/platform/storage/fault'
import { reportStorageFault } from './report-storage-fault'

type Caller<C> = C extends { access: 'member' | 'operator' } ? { member: Member; loginId: number } : unknown

type Context<C> = { runtime: Runtime; request: Request } & ParsedOf<C> & Caller<C>

type Handler<C> = (context: Context<C>) => ResultOf<C> | Promise<ResultOf<C>>

/** Only the header authorises a call. Were the cookie enough, any other site could make one for a member. */
async function admit(runtime: Runtime, { access }: Contract, request: Request) {
  if (access === 'demo' && !runtime.config.isDemo) throw notFound('This address')
  if (access !== 'member' && access !== 'operator') return {}

  const token = bearerToken(request)
  const caller = token && (await authenticate(runtime, token))
  if (access === 'operator' && !(caller && caller.member.isOperator)) throw notFound('This address')
  if (!caller) throw refusal(401, 'Log in to continue')
  return caller
}

/** Makes a Next route handler that keeps a call's contract: who may call, what comes in and what goes out. */
export function apiRoute<C extends Call>(call: C, handler: Handler<Contracts[C]>) {
  const contract: Contract = contracts[call]

  return async (request: Request, route: { params: Promise<Record<string, unknown>> }) => {
    const runtime = currentRuntime()
    try {
      const caller = await admit(runtime, contract, request)
      const input = await readInput(contract, request, await route.params)
      const context = { runtime, request, ...caller, ...input } as unknown as Context<Contracts[C]>
      return succeed(contract, await handler(context))
    } catch (error) {
      const fault = storageFaultIn(error)
      return fail(
        fault ? await reportStorageFault(runtime, fault, error) : error,
        runtime.log.child({ call }),
      )
    }
  }
}
