/** Each state and territory: its abbreviation, its folded name and where its capital is. */
export const STATES = [
  { code: 'ACT', name: 'australian capital territory', capital: { lat: -35.28, long: 149.13 } },
  { code: 'NSW', name: 'new south wales', capital: { lat: -33.87, long: 151.21 } },
  { code: 'NT', name: 'northern territory', capital: { lat: -12.46, long: 130.84 } },
  { code: 'QLD', name: 'queensland', capital: { lat: -27.47, long: 153.03 } },
  { code: 'SA', name: 'south australia', capital: { lat: -34.93, long: 138.6 } },
  { code: 'TAS', name: 'tasmania', capital: { lat: -42.88, long: 147.33 } },
  { code: 'VIC', name: 'victoria', capital: { lat: -37.81, long: 144.96 } },
  { code: 'WA', name: 'western australia', capital: { lat: -31.95, long: 115.86 } },
]
