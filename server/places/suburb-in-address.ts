const COUNTRY = /(?<!south|western)[\s,]australia\W*$/i
const NUMBER_THEN_NAME = /\d[a-z]? [a-z]/i

/** "12 Smith St, Fitzroy VIC 3065, Australia" without its street and country. */
export function suburbInAddress(address: string): string {
  const parts = address.replace(COUNTRY, '').split(',')
  const street = parts.slice(0, -1).findLastIndex((part) => NUMBER_THEN_NAME.test(part))
  return parts.slice(street + 1).join(',')
}
