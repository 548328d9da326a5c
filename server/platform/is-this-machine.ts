/** Whether a host is loopback by its name alone, so that what is sent to it crosses no network. */
export const isThisMachine = (host: string) => /^(localhost|127\.0\.0\.1|::1|\[::1\])$/i.test(host)
