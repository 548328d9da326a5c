/** What other people's errors quote back: a mail server its recipient, a database the value that it refused. */
const PRIVATE_PARTS: [RegExp, string][] = [
  [/\nparams: [^]*?(?=\n {4}at |$)/g, '\nparams: [hidden]'],
  [/(invalid input [^:\n]{1,60}: )".*"/g, '$1[hidden]'],
  [/\b((?:https?|wss?|webcal|postgres(?:ql)?|smtps?):\/\/)(?:[^\s/]*@)?([^\s/?#"']+)[^\s"']*/gi, '$1$2'],
  [/[\p{L}\d._%+'-]{1,64}(?:@|%40)[\p{L}\d-]+(?:\.[\p{L}\d-]+)*\.\p{L}{2,}/gu, '[e-mail]'],
  [/\+\d{8,15}\b/g, '[phone]'],
  [/\b(?:[sr]k_(?:live|test)|whsec|\w{1,60}_secret)_[\w*]+/g, '[secret]'],
  [/\bBearer [\w.~+/=-]+/g, 'Bearer [secret]'],
]

/** Text fit for a log. An address keeps only its host, since its path or query may be a token. */
export const redact = (text: string) =>
  PRIVATE_PARTS.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), text)
