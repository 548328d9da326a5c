import type { Config } from '../config/read-config'

export interface Sms {
  /** In the form +61412345678. */
  to: string
  text: string
  /** The one-time code in the message, which the demo inbox shows on its own. */
  code?: string
}

export interface SmsSender {
  /** Throws only when a later try could succeed. */
  send(sms: Sms): Promise<void>
}

/** Live mode without Twilio sends none: it never falls back to the demo inbox. */
export const canSendSms = ({ isDemo, twilio }: Config) => isDemo || twilio !== undefined
