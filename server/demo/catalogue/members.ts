export interface DemoMember {
  key: string
  firstName: string
  lastName: string
  email: string
  /** From the range that ACMA keeps for fiction, so it reaches nobody. */
  phone: string
  suburb: string
  postCode: string
  /** Introduces the member on the demo page. */
  role: string
  student?: boolean
  studentDiscountPercent?: number
  operator?: boolean
}

/** Every one of them is fictional. The demo page keeps this order, so those with the most to show come first. */
export const DEMO_MEMBERS: DemoMember[] = [
  {
    key: 'mia',
    firstName: 'Mia',
    lastName: 'Tran',
    email: 'mia@example.com',
    phone: '+61491570006',
    suburb: 'Fitzroy',
    postCode: '3065',
    role: 'A Melbourne photographer who lends cameras, lenses and daylight studios, with a discount for students.',
    studentDiscountPercent: 15,
  },
  {
    key: 'tom',
    firstName: 'Tom',
    lastName: 'Kowalski',
    email: 'tom@example.com',
    phone: '+61491570156',
    suburb: 'Richmond',
    postCode: '3121',
    role: 'A Melbourne cinematographer with cinema cameras, lights and a sound stage.',
  },
  {
    key: 'sam',
    firstName: 'Sam',
    lastName: 'Whitlock',
    email: 'sam@example.com',
    phone: '+61491571491',
    suburb: 'Carlton',
    postCode: '3053',
    role: 'A film student in Melbourne who rents gear and gets student discounts.',
    student: true,
  },
  {
    key: 'alex',
    firstName: 'Alex',
    lastName: 'Morgan',
    email: 'alex@example.com',
    phone: '+61491571804',
    suburb: 'Southbank',
    postCode: '3006',
    role: 'The operator, who runs the marketplace and lists nothing.',
    operator: true,
  },
  {
    key: 'priya',
    firstName: 'Priya',
    lastName: 'Nair',
    email: 'priya@example.com',
    phone: '+61491570157',
    suburb: 'Surry Hills',
    postCode: '2010',
    role: 'A Sydney fashion photographer who lends her kit and studios between shoots.',
    studentDiscountPercent: 10,
  },
  {
    key: 'luca',
    firstName: 'Luca',
    lastName: 'Moretti',
    email: 'luca@example.com',
    phone: '+61491570158',
    suburb: 'Marrickville',
    postCode: '2204',
    role: 'A Sydney documentary maker with video and sound gear to spare.',
  },
  {
    key: 'grace',
    firstName: 'Grace',
    lastName: 'Okafor',
    email: 'grace@example.com',
    phone: '+61491570159',
    suburb: 'West End',
    postCode: '4101',
    role: 'A Brisbane producer who lends gear and two spaces, with a discount for students.',
    studentDiscountPercent: 20,
  },
  {
    key: 'hamish',
    firstName: 'Hamish',
    lastName: 'Reid',
    email: 'hamish@example.com',
    phone: '+61491570110',
    suburb: 'Fremantle',
    postCode: '6160',
    role: 'A Perth wildlife and commercial shooter with long lenses and a warehouse.',
  },
  {
    key: 'elena',
    firstName: 'Elena',
    lastName: 'Pappas',
    email: 'elena@example.com',
    phone: '+61491570313',
    suburb: 'Norwood',
    postCode: '5067',
    role: 'An Adelaide wedding photographer with spare bodies and a portrait studio.',
  },
  {
    key: 'kai',
    firstName: 'Kai',
    lastName: 'Brennan',
    email: 'kai@example.com',
    phone: '+61491570737',
    suburb: 'Burleigh Heads',
    postCode: '4220',
    role: 'A Gold Coast surf film-maker who lends drones, gimbals and a beach house.',
  },
  {
    key: 'noor',
    firstName: 'Noor',
    lastName: 'Haddad',
    email: 'noor@example.com',
    phone: '+61491571266',
    suburb: 'Braddon',
    postCode: '2612',
    role: 'A Canberra video journalist with interview kits and a podcast room.',
    studentDiscountPercent: 10,
  },
]
