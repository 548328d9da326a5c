/** Each state and territory, with its name as it is folded for comparing. */
export const STATES = [
  { code: 'ACT', name: 'australian capital territory' },
  { code: 'NSW', name: 'new south wales' },
  { code: 'NT', name: 'northern territory' },
  { code: 'QLD', name: 'queensland' },
  { code: 'SA', name: 'south australia' },
  { code: 'TAS', name: 'tasmania' },
  { code: 'VIC', name: 'victoria' },
  { code: 'WA', name: 'western australia' },
]
