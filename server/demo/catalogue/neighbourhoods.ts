const OWNERS = {
  mia: { ownerKey: 'mia', city: 'Melbourne', hours: 'Weekdays 8 am to 6 pm, weekends 9 am to noon' },
  tom: { ownerKey: 'tom', city: 'Melbourne', hours: 'Every day, 7 am to 7 pm' },
  priya: { ownerKey: 'priya', city: 'Sydney', hours: 'Every day, 9 am to 6 pm' },
  luca: { ownerKey: 'luca', city: 'Sydney', hours: 'Mornings before 10 am, or evenings after 5 pm' },
  grace: { ownerKey: 'grace', city: 'Brisbane', hours: 'Every day, 8 am to 5 pm' },
  hamish: { ownerKey: 'hamish', city: 'Perth', hours: 'Every day, 7 am to 4 pm' },
  elena: { ownerKey: 'elena', city: 'Adelaide', hours: 'Every day, 10 am to 6 pm' },
  kai: { ownerKey: 'kai', city: 'Gold Coast', hours: 'Most days from 10 am, after the morning surf' },
  noor: { ownerKey: 'noor', city: 'Canberra', hours: 'Weekdays after 4 pm, weekends any time' },
}

/** Each suburb that has demo listings, and the member who owns them. */
export const NEIGHBOURHOODS = {
  Fitzroy: { postCode: '3065', ...OWNERS.mia },
  Collingwood: { postCode: '3066', ...OWNERS.mia },
  Brunswick: { postCode: '3056', ...OWNERS.mia },
  Northcote: { postCode: '3070', ...OWNERS.mia },
  'North Melbourne': { postCode: '3051', ...OWNERS.mia },
  Richmond: { postCode: '3121', ...OWNERS.tom },
  'South Melbourne': { postCode: '3205', ...OWNERS.tom },
  'St Kilda': { postCode: '3182', ...OWNERS.tom },
  Footscray: { postCode: '3011', ...OWNERS.tom },
  'Surry Hills': { postCode: '2010', ...OWNERS.priya },
  Redfern: { postCode: '2016', ...OWNERS.priya },
  Paddington: { postCode: '2021', ...OWNERS.priya },
  'Bondi Beach': { postCode: '2026', ...OWNERS.priya },
  Marrickville: { postCode: '2204', ...OWNERS.luca },
  Newtown: { postCode: '2042', ...OWNERS.luca },
  Alexandria: { postCode: '2015', ...OWNERS.luca },
  'West End': { postCode: '4101', ...OWNERS.grace },
  'Fortitude Valley': { postCode: '4006', ...OWNERS.grace },
  Fremantle: { postCode: '6160', ...OWNERS.hamish },
  Leederville: { postCode: '6007', ...OWNERS.hamish },
  Norwood: { postCode: '5067', ...OWNERS.elena },
  Bowden: { postCode: '5007', ...OWNERS.elena },
  'Burleigh Heads': { postCode: '4220', ...OWNERS.kai },
  Southport: { postCode: '4215', ...OWNERS.kai },
  Braddon: { postCode: '2612', ...OWNERS.noor },
  Kingston: { postCode: '2604', ...OWNERS.noor },
}

export type Suburb = keyof typeof NEIGHBOURHOODS
