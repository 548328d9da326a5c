export { DEMO_LISTINGS, type DemoListing } from './listings'
export { DEMO_MEMBERS, type DemoMember } from './members'
