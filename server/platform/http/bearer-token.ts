export const bearerToken = ({ headers }: Request) =>
  /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1]
