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

/** Each suburb that has demo listings, and the member who owns them. The streets are made up. */
export const NEIGHBOURHOODS = {
  Fitzroy: { postCode: '3065', street: '14 Aperture Lane', ...OWNERS.mia },
  Collingwood: { postCode: '3066', street: '27 Tungsten Street', ...OWNERS.mia },
  Brunswick: { postCode: '3056', street: '8 Vignette Street', ...OWNERS.mia },
  Northcote: { postCode: '3070', street: '112 Halide Road', ...OWNERS.mia },
  'North Melbourne': { postCode: '3051', street: '41 Gaffer Lane', ...OWNERS.mia },
  Richmond: { postCode: '3121', street: '63 Fresnel Street', ...OWNERS.tom },
  'South Melbourne': { postCode: '3205', street: '5 Clapper Place', ...OWNERS.tom },
  'St Kilda': { postCode: '3182', street: '19 Panorama Parade', ...OWNERS.tom },
  Footscray: { postCode: '3011', street: '76 Sprocket Street', ...OWNERS.tom },
  'Surry Hills': { postCode: '2010', street: '32 Bellows Lane', ...OWNERS.priya },
  Redfern: { postCode: '2016', street: '9 Sepia Street', ...OWNERS.priya },
  Paddington: { postCode: '2021', street: '21 Portrait Place', ...OWNERS.priya },
  'Bondi Beach': { postCode: '2026', street: '48 Daylight Avenue', ...OWNERS.priya },
  Marrickville: { postCode: '2204', street: '17 Dolly Street', ...OWNERS.luca },
  Newtown: { postCode: '2042', street: '104 Emulsion Road', ...OWNERS.luca },
  Alexandria: { postCode: '2015', street: '3 Gantry Close', ...OWNERS.luca },
  'West End': { postCode: '4101', street: '56 Lantern Street', ...OWNERS.grace },
  'Fortitude Valley': { postCode: '4006', street: '12 Softbox Lane', ...OWNERS.grace },
  Fremantle: { postCode: '6160', street: '29 Horizon Terrace', ...OWNERS.hamish },
  Leederville: { postCode: '6007', street: '7 Prism Street', ...OWNERS.hamish },
  Norwood: { postCode: '5067', street: '85 Silver Street', ...OWNERS.elena },
  Bowden: { postCode: '5007', street: '16 Darkroom Lane', ...OWNERS.elena },
  'Burleigh Heads': { postCode: '4220', street: '38 Backlight Parade', ...OWNERS.kai },
  Southport: { postCode: '4215', street: '22 Chroma Court', ...OWNERS.kai },
  Braddon: { postCode: '2612', street: '11 Tripod Street', ...OWNERS.noor },
  Kingston: { postCode: '2604', street: '44 Viewfinder Crescent', ...OWNERS.noor },
}

export type Suburb = keyof typeof NEIGHBOURHOODS
