/** "Australia/Broken_Hill" as "Broken Hill time". */
export const zoneLabel = (timeZone: string) => `${timeZone.replace(/.*\//, '').replaceAll('_', ' ')} time`
