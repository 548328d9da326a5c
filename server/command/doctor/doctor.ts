import type { Config } from '../../platform/config/read-config'
import { isHttps } from '../../platform/http/security-headers'
import { startupProblem } from '../../platform/startup-problem'
import { createStripeClient } from '../../platform/stripe-client'
import type { Installation } from '../installation'
import { runCheck, type Check } from './check'
import { checkBalance } from './check-balance'
import { checkConnect } from './check-connect'
import { checkDatabase } from './check-database'
import * as services from './check-services'

const note = (text: string) => () => Promise.resolve({ note: text })

/** Settings that start, and that an operator is likely to regret. */
const advice = (config: Config): Record<string, Check | false> => ({
  Address: !isHttps(config) && note('SITE_URL is not https, so logins travel in the clear.'),
  Proxy:
    config.trustedProxies.length === 0 &&
    note('TRUSTED_PROXIES is none, which is right only if visitors reach the site with no proxy between.'),
  SMS: !config.twilio && note('Without Twilio, no text message is sent.'),
})

function checksFor(installation: Installation): Record<string, Check | false | undefined> {
  const { config } = installation
  const when = <Given>(given: Given | undefined, check: (given: Given) => ReturnType<Check>) =>
    given !== undefined && (() => check(given))

  return {
    Database: () => checkDatabase(installation),
    Storage: () => services.checkStorage(config),
    Stripe: when(config.stripe, (keys) => services.checkStripe(config, keys)),
    Balance: when(config.stripe, (keys) => checkBalance(config, keys)),
    Connect: when(config.stripe, ({ secretKey, apiUrl }) =>
      checkConnect(createStripeClient(secretKey, apiUrl), config.siteUrl),
    ),
    'E-mail': when(config.smtp, services.checkMail),
    Twilio: when(config.twilio, services.checkTwilio),
    Pusher: when(config.pusher, services.checkPusher),
    Content: when(config.contentUrl, services.checkContent),
    reCAPTCHA: when(config.captcha, services.checkCaptcha),
    Facebook: when(config.facebook, services.checkFacebook),
    'Google login': when(config.googleClientId, note('Only a browser can check it: try logging in.')),
    'Google Maps': when(config.googleMaps, note('Only a browser can check it: open a search.')),
    ...(!config.isDemo && advice(config)),
  }
}

/** Gives the report, or throws it when a check failed. */
export async function doctor(installation: Installation) {
  const findings = await Promise.all(
    Object.entries(checksFor(installation)).flatMap(([name, check]) =>
      check ? [runCheck(name, check)] : [],
    ),
  )
  const failed = findings.filter(({ verdict }) => verdict === 'FAIL').length
  const report = [
    `The settings are complete for ${installation.config.isDemo ? 'demo' : 'live'} mode.\n`,
    ...findings.map(({ verdict, name, detail }) => `${verdict.padEnd(6)}${name.padEnd(14)}${detail}`),
    failed > 0 ? `\n${failed} of ${findings.length} checks failed.` : '\nNo check failed.',
  ].join('\n')

  if (failed > 0) throw startupProblem(report)
  return report
}
